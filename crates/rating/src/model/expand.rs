//! Spells steps out for each team of a game, as the terms of one graph.

use ladderlab_expr::{Binding, Builder, Expr, Op, Term};

use super::{Input, Model, Name, Placing, Seated, Whose};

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
    model: &'a Model,
    teams: usize,
    /// What stands for each of the graph's inputs.
    inputs: Vec<Term>,
    params: Vec<Term>,
    placing: Option<&'a Placing>,
    /// Each step from each viewpoint, once it is spelt out.
    known: Vec<Option<Term>>,
}

impl<'a> Expansion<'a> {
    pub(super) fn symbolic(model: &'a Model, teams: usize, placing: Option<&'a Placing>) -> Self {
        let mut inputs: Vec<_> = (0..(2 + model.variables) * teams).map(Term::Input).collect();
        for team in 0..teams {
            inputs[teams + team] =
                Term::Input(teams + placing.map_or(team, |it| it.first_level_with(team)));
        }
        let (builder, known) =
            (Builder::new(inputs.len()), vec![None; model.steps.len() * teams * teams]);
        let params = model.params.iter().copied().map(Term::Constant).collect();
        Self { builder, model, teams, inputs, params, placing, known }
    }

    /// Makes further inputs of these parameters, in this order. Nothing may be spelt out yet.
    pub(crate) fn vary(&mut self, params: &[usize]) {
        self.builder = Builder::new(self.inputs.len() + params.len());
        for (input, &param) in (self.inputs.len()..).zip(params) {
            self.params[param] = Term::Input(input);
        }
    }

    /// Each team's rating after the game, and then each state for each team.
    pub(crate) fn new_values(&mut self) -> Vec<Term> {
        let mut results = self.results();
        if self.model.outputs.new.is_some() {
            return results.split_off(self.teams);
        }
        for (change, &rating) in results[..self.teams].iter_mut().zip(&self.inputs) {
            *change = self.builder.apply(Op::Add, &[rating, *change]);
        }
        results
    }

    /// Makes constants of all the variables.
    pub(crate) fn hold_variables(&mut self, given: &[Seated]) {
        for (variable, values) in given.iter().enumerate() {
            for (seat, &value) in values.iter().take(self.teams).enumerate() {
                self.hold((2 + variable) * self.teams + seat, value);
            }
        }
    }

    pub(crate) fn teams(&self) -> usize {
        self.teams
    }

    /// Makes one input follow another.
    pub(crate) fn tie(&mut self, input: usize, to: usize) {
        self.inputs[input] = self.inputs[to];
    }

    /// The model's [results](Model::results), each for every team.
    pub(crate) fn results(&mut self) -> Vec<Term> {
        self.model.results().flat_map(|step| self.for_each_team(step)).collect()
    }

    /// What each team in turn is ranked by once it has played. The inputs are then those of after.
    pub(crate) fn ranks_after(&mut self) -> Vec<Term> {
        let (teams, results) = (self.teams, self.new_values());
        let (ratings, states) = results.split_at(teams);
        self.inputs[..teams].copy_from_slice(ratings);
        for team in 0..teams {
            // The count of games follows the states.
            if let Some(games) = self.inputs.get_mut(2 * teams + states.len() + team) {
                *games = self.builder.apply(Op::Add, &[*games, Term::Constant(1.0)]);
            }
        }
        self.inputs[2 * teams..][..states.len()].copy_from_slice(states);
        self.known.fill(None);
        (0..teams).flat_map(|team| self.ranks(team)).collect()
    }

    /// What one team is ranked by.
    pub(crate) fn ranks(&mut self, team: usize) -> Vec<Term> {
        match &self.model.outputs.rank_by[..] {
            [] => vec![self.inputs[team]],
            steps => steps.iter().map(|&step| self.step(step, self.viewpoint(team))).collect(),
        }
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
        let view = if self.model.is_pair[step] { view } else { self.viewpoint(view.me) };
        let slot = (step * self.teams + view.me) * self.teams + view.other;
        if let Some(term) = self.known[slot] {
            return term;
        }
        // With these done first, the stack holds one formula's depth and not a whole chain's.
        let own = &self.model.steps[step];
        for used in own.uses() {
            for view in self
                .against_the_others(view.me)
                .filter(|it| used.is_folded || it.other == view.other)
            {
                self.step(used.step, view.of(used.whose));
            }
        }
        let term = self.term(&own.expr, view);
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
            Expr::Lookup(table, ref x) => {
                let (Name::Table(table), x) = (table, self.term(x, view)) else {
                    return Term::Constant(f64::NAN);
                };
                self.builder.lookup(&self.model.tables[table], x)
            }
        }
    }

    fn against_the_others(&self, me: usize) -> impl Iterator<Item = Viewpoint> + use<> {
        // A team alone, as when it is ranked, is its own other.
        let is_alone = self.teams == 1;
        (0..self.teams)
            .filter(move |&other| other != me || is_alone)
            .map(move |other| Viewpoint { me, other })
    }

    fn name(&mut self, name: Name, view: Viewpoint) -> Term {
        match name {
            Name::Param(param) => self.params[param],
            Name::Shared(variable) => self.inputs[(2 + variable) * self.teams],
            Name::Teams => Term::Constant(self.teams as f64),
            Name::Pi => Term::Constant(std::f64::consts::PI),
            Name::Table(_) => Term::Constant(f64::NAN),
            Name::Input(whose, Input::Own(variable)) => {
                self.inputs[(2 + variable) * self.teams + view.of(whose).me]
            }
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
            Term::Input(input) => {
                (input / self.teams == 1).then(|| placing.stand_in(input - self.teams))
            }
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
        let (steps, mut culprit) = (&self.model.steps, None);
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
                Expr::Number(_) | Expr::Name(_) | Expr::Lookup(..) => None,
            };
        }
        culprit
    }
}

/// Every term is a constant where every input is.
fn constant(term: Term) -> f64 {
    if let Term::Constant(value) = term { value } else { f64::NAN }
}
