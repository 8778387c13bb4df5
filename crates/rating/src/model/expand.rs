//! Spells steps out for each team of a game, as the terms of one graph.

use ladderlab_expr::{Binding, Builder, Expr, Op, Term};

use super::{Input, Name, Placing, Step, Whose};

/// The team whose formula it is, and the team that `other` means in it.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    pub(crate) me: usize,
    pub(crate) other: usize,
}

impl Viewpoint {
    pub(crate) fn swapped(self) -> Self {
        Self { me: self.other, other: self.me }
    }

    fn of(self, whose: Whose) -> Self {
        if whose == Whose::Mine { self } else { self.swapped() }
    }
}

pub(crate) struct Expansion<'a> {
    pub(crate) builder: Builder,
    steps: &'a [Step],
    params: &'a [f64],
    teams: usize,
    /// Each team's rating, then each team's score.
    inputs: Vec<Term>,
    placing: Option<&'a Placing>,
    /// Each step from each viewpoint, once it is spelt out.
    known: Vec<Option<Term>>,
}

impl<'a> Expansion<'a> {
    pub(super) fn symbolic(
        steps: &'a [Step],
        params: &'a [f64],
        teams: usize,
        placing: Option<&'a Placing>,
    ) -> Self {
        let scorers = (0..teams).map(|team| placing.map_or(team, |it| it.first_level_with(team)));
        let inputs = (0..teams).chain(scorers.map(|team| teams + team)).map(Term::Input).collect();
        let (builder, known) = (Builder::new(2 * teams), vec![None; steps.len() * teams * teams]);
        Self { builder, steps, params, teams, inputs, placing, known }
    }

    pub(super) fn numeric(
        steps: &'a [Step],
        params: &'a [f64],
        ratings: &[f64],
        scores: &[f64],
    ) -> Self {
        let given = ratings[..scores.len()].iter().chain(scores);
        let inputs = given.map(|&value| Term::Constant(value + 0.0)).collect();
        Self { inputs, ..Self::symbolic(steps, params, scores.len(), None) }
    }

    /// Makes a constant of one input, so that all that depends on it alone is worked out at once.
    pub(crate) fn hold(&mut self, input: usize, value: f64) {
        self.inputs[input] = Term::Constant(value + 0.0);
    }

    /// A viewpoint for a step that is not about a pair.
    pub(crate) fn viewpoint(&self, me: usize) -> Viewpoint {
        Viewpoint { me, other: (me + 1) % self.teams }
    }

    pub(crate) fn for_each_team(&mut self, step: usize) -> Vec<Term> {
        (0..self.teams).map(|team| self.step(step, self.viewpoint(team))).collect()
    }

    pub(crate) fn step(&mut self, step: usize, view: Viewpoint) -> Term {
        let slot = (step * self.teams + view.me) * self.teams + view.other;
        if let Some(term) = self.known[slot] {
            return term;
        }
        // With these done first, the stack holds one formula's depth and not a whole chain's.
        for (whose, used) in self.steps[step].uses() {
            self.step(used, view.of(whose));
        }
        let term = self.term(&self.steps[step].expr, view);
        self.known[slot] = Some(term);
        term
    }

    fn term(&mut self, expr: &Expr<Name>, view: Viewpoint) -> Term {
        match *expr {
            Expr::Number(value) => Term::Constant(value),
            Expr::Name(name) => self.name(name, view),
            Expr::Apply(op, ref operands) => {
                let mut terms = [Term::Constant(0.0); 3];
                for (term, operand) in terms.iter_mut().zip(operands) {
                    *term = self.term(operand, view);
                }
                self.apply(op, &terms[..operands.len()])
            }
            Expr::Fold(fold, ref each) => {
                let mut total = None;
                for view in self.against_the_others(view.me) {
                    let term = self.term(each, view);
                    total = Some(total.map_or(term, |total| self.apply(fold.op(), &[total, term])));
                }
                total.unwrap_or(Term::Constant(0.0))
            }
        }
    }

    fn against_the_others(&self, me: usize) -> impl Iterator<Item = Viewpoint> + use<> {
        (0..self.teams).filter(move |&other| other != me).map(move |other| Viewpoint { me, other })
    }

    fn name(&mut self, name: Name, view: Viewpoint) -> Term {
        match name {
            Name::Param(param) => Term::Constant(self.params[param]),
            Name::Step(whose, step) => self.step(step, view.of(whose)),
            Name::Input(whose, Input::Rating) => self.inputs[view.of(whose).me],
            Name::Input(whose, Input::Score) => self.inputs[self.teams + view.of(whose).me],
            Name::Input(whose, Input::Seat) => Term::Constant((view.of(whose).me + 1) as f64),
        }
    }

    fn apply(&mut self, op: Op, operands: &[Term]) -> Term {
        let stand_ins = self.stand_ins(op, operands).map(|both| both.map(Term::Constant));
        self.builder.apply(op, stand_ins.as_ref().map_or(operands, |both| both))
    }

    /// Numbers that compare as the operands do, if all that `op` asks is who scored more. So do
    /// `a - b` and 0, since a difference is zero only between equal numbers.
    fn stand_ins(&self, op: Op, operands: &[Term]) -> Option<[f64; 2]> {
        let placing = self.placing.filter(|_| op.binding() == Binding::Comparison)?;
        let score = |term| match term {
            Term::Input(input) => Some(placing.stand_in(input.checked_sub(self.teams)?)),
            Term::Constant(_) | Term::Result(_) => None,
        };
        let lead = |term| match self.builder.definition(term)? {
            (Op::Sub, [a, b, _]) => Some(score(a)? - score(b)?),
            _ => None,
        };
        match *operands {
            [a, Term::Constant(0.0)] => Some([lead(a)?, 0.0]),
            [Term::Constant(0.0), b] => Some([0.0, lead(b)?]),
            [a, b] => Some([score(a)?, score(b)?]),
            _ => None,
        }
    }

    /// A step's value in a game that is being worked out.
    pub(crate) fn value(&mut self, step: usize, view: Viewpoint) -> f64 {
        constant(self.step(step, view))
    }

    /// The value of a name in such a game.
    pub(crate) fn value_of(&mut self, name: Name, view: Viewpoint) -> f64 {
        constant(self.name(name, view))
    }

    /// The author's step at which the lack of a finite value for `step` began.
    pub(crate) fn culprit(&mut self, step: usize, view: Viewpoint) -> Option<usize> {
        let (steps, mut culprit) = (self.steps, None);
        let mut suspect = Some((&steps[step].expr, view));
        while let Some((expr, view)) = suspect {
            let mut value = |expr, view| constant(self.term(expr, view));
            suspect = match expr {
                &Expr::Name(Name::Step(whose, step)) => {
                    culprit = steps[step].written.as_ref().map_or(culprit, |_| Some(step));
                    Some((&steps[step].expr, view.of(whose)))
                }
                Expr::Apply(Op::If, parts) => {
                    Some((&parts[if value(&parts[0], view) == 0.0 { 2 } else { 1 }], view))
                }
                Expr::Apply(_, operands) => (operands.iter().map(|operand| (operand, view)))
                    .find(|&(operand, view)| !value(operand, view).is_finite()),
                Expr::Fold(_, each) => (self.against_the_others(view.me))
                    .find(|&view| !constant(self.term(each, view)).is_finite())
                    .map(|view| (&**each, view)),
                Expr::Number(_) | Expr::Name(Name::Input(..) | Name::Param(_)) => None,
            };
        }
        culprit
    }
}

/// Every term is a constant where every input is.
fn constant(term: Term) -> f64 {
    if let Term::Constant(value) = term { value } else { f64::NAN }
}
