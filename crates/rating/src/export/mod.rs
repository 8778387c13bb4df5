//! A rule as source code for a contest's server.

mod formulas;
mod keywords;
mod language;
mod names;
mod templates;
mod vectors;

use ladderlab_text::number;
pub use language::Language;

use self::{
    formulas::{Writer, explain},
    language::{comment, prose},
    names::Names,
    templates::{Body, Field, Function, Module, Pairs, Teams},
};
use crate::{
    Rule, Variable,
    model::{self, Input, Name},
    rule::Roles,
};

impl Rule {
    /// This rule as one source file without dependencies, headed by its
    /// [`fingerprint`](Self::fingerprint). It defines `rate_game(teams, game)`, which returns
    /// each team's new rating and state, and `rating_changes(teams, game)`. For format 1 it also
    /// defines `rate(rating_a, rating_b, score_a, score_b)`, or for more teams `rate(ratings, scores)`.
    ///
    /// ```
    /// # use ladderlab_rating::{Language, Rule};
    /// let code = Rule::builtin("thuai7")?.export(Language::Python);
    /// assert!(code.contains("damping = 1.0 - math.tanh(gap / GAP_SCALE)"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn export(&self, language: Language) -> String {
        let mut writer = Writer::new(self, language);
        let body = match &self.roles {
            Some(roles) => Body::Pairs(self.by_pairs(roles, &mut writer)),
            None => Body::Teams(self.by_teams(&mut writer)),
        };
        let (team_fields, game_fields) = self.fields(&writer, language);
        let (fingerprint, (teams, most_teams)) =
            (self.fingerprint(), self.team_range().into_inner());
        let module = Module {
            heading: self.heading(&fingerprint),
            fingerprint,
            teams,
            most_teams,
            teams_in_words: self.teams_in_words().en,
            constants: writer.constants(),
            tables: writer.tables(),
            called: writer.called,
            team_fields,
            game_fields,
            body,
        };
        module.render(language)
    }

    fn by_pairs(&self, roles: &Roles, writer: &mut Writer) -> Pairs {
        let mut functions = vec![writer.function("win", &roles.win, ["winner", "loser"])];
        if let Some(draw) = &roles.draw {
            functions.push(writer.function("draw", draw, ["underdog", "favourite"]));
        }
        let teams = self.teams();
        Pairs {
            win: call(&functions[0], teams),
            draw: functions.get(1).map(|draw| call(draw, teams)),
            passes_spread: teams > 2 && functions.iter().any(|it| it.inputs.contains(&"spread")),
            functions,
        }
    }

    fn by_teams(&self, writer: &mut Writer) -> Teams {
        for step in model::needed(&self.model.steps, self.model.results(), self.source())
            .unwrap_or_default()
        {
            writer.declare_for_all(step);
        }
        Teams {
            locals: std::mem::take(&mut writer.locals),
            change: writer.steps[self.model.outputs.change].clone(),
        }
    }

    /// What a team has besides its score, and what a game has.
    fn fields(&self, writer: &Writer, language: Language) -> (Vec<Field>, Vec<Field>) {
        let (outputs, mut members) = (&self.model.outputs, Names::of_fields(language));
        let new = |step: usize| format!("{}[me]", writer.steps[step]);
        let change =
            if self.roles.is_some() { "changes[me]".to_owned() } else { new(outputs.change) };
        let rating = Field {
            comment: Vec::new(),
            key: "rating".into(),
            member: members.local("rating"),
            default: language.literal(self.start()),
            local: Some("rating".into()),
            new: Some(outputs.new.map_or_else(|| format!("rating[me] + {change}"), new)),
        };
        let (mut team, mut game) = (vec![rating], Vec::new());
        for (index, variable @ Variable { name, about, default, .. }) in
            self.variables().iter().enumerate()
        {
            let is_it = |used: &Name| matches!(*used, Name::Shared(it) | Name::Input(_, Input::Own(it)) if it == index);
            let member = members.local(name);
            if variable.is_per_team() { &mut team } else { &mut game }.push(Field {
                comment: explain(name, &member, about.as_ref()),
                key: name.clone(),
                member,
                default: language.literal(*default),
                local: writer.used.iter().any(is_it).then(|| writer.variables[index].clone()),
                new: outputs.states.get(index).copied().map(new),
            });
        }
        (team, game)
    }

    /// The author's text starts on the third line: Python looks for an encoding in the first two.
    fn heading(&self, fingerprint: &str) -> Vec<String> {
        [
            comment("Exported by ladderlab. To change it, edit the rule file and export again."),
            comment(&format!("Fingerprint: {fingerprint}")),
            prose(self.name()),
            self.about().map(prose).unwrap_or_default(),
            comment(&format!("A new team's rating is {}.", number::exact(self.start()))),
        ]
        .concat()
    }
}

/// A call of `function` from `pair`, once team A is the winner.
fn call(function: &Function, teams: usize) -> String {
    let value = |&input: &&'static str| match input {
        "winner_score" => "score_a",
        "loser_score" => "score_b",
        "winner_rating" => "rating_a",
        "loser_rating" => "rating_b",
        "gap" => "rating_a - rating_b",
        "spread" if teams > 2 => "spread",
        _ => "score_a - score_b",
    };
    let arguments: Vec<_> = function.inputs.iter().map(value).collect();
    format!("{}({})", function.name, arguments.join(", "))
}
