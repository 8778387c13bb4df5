//! From format 1 to format 2, by edits that keep the author's comments and every result.

use std::fmt::Write;

use ladderlab_expr::{Token, tokens};
use ladderlab_text::{Result, Text, number, text};

use super::{
    Roles, Rule,
    edits::Edits,
    fields::{self, Field},
    format2, roles,
};
use crate::model::{Name, Step, Whose};

/// Format 1's inputs in format 2's words, where `WINS` is the step that says who the winner is.
const INPUTS: [(&str, &str); 6] = [
    ("winner_score", "if(WINS, score, other.score)"),
    ("loser_score", "if(WINS, other.score, score)"),
    ("winner_rating", "if(WINS, rating, other.rating)"),
    ("loser_rating", "if(WINS, other.rating, rating)"),
    ("margin", "abs(score - other.score)"),
    ("gap", "if(WINS, rating - other.rating, other.rating - rating)"),
];

impl Rule {
    /// The same rule as a file of format 2, whose results are the same to the bit. Names that
    /// format 2 reserves get `my_` in front.
    ///
    /// ```
    /// # use ladderlab_rating::Rule;
    /// let elo = Rule::builtin("elo")?.in_format_2()?;
    /// assert!(elo.source().contains("round(k * (my_result - expected))"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// If that takes the file past its size limit.
    pub fn in_format_2(&self) -> Result<Self> {
        let Some(roles) = &self.roles else { return Ok(self.clone()) };
        let mut converter = Converter::new(self);
        let (source, document) = (self.source(), fields::document(self.source())?);
        let mut edits = Edits::of(source);
        for entry in Field::root(source, &document).entries()? {
            match entry.key {
                "format" => edits.replace(entry.span(), "2"),
                "win" | "draw" => edits.remove(&entry)?,
                "params" | "steps" => converter.rewrite(&entry, &mut edits)?,
                _ => {}
            }
        }
        converter.add_roles(roles);
        let added = if source.contains("\r\n") {
            converter.added.replace('\n', "\r\n")
        } else {
            converter.added
        };
        Self::parse(&(edits.apply().trim_end().to_owned() + &added))
    }
}

struct Converter<'a> {
    rule: &'a Rule,
    /// Every name in use, and what each of the author's that is reserved becomes.
    taken: Vec<String>,
    renamed: Vec<(&'a str, String)>,
    /// The tables that go at the end of the file.
    added: String,
}

impl<'a> Converter<'a> {
    fn new(rule: &'a Rule) -> Self {
        let names = || rule.params().iter().map(|param| &*param.name).chain(rule.step_names());
        let mut converter = Self {
            rule,
            taken: names().map(str::to_owned).collect(),
            renamed: Vec::new(),
            added: "\n".into(),
        };
        let reserved = format2::vocabulary(0);
        for name in names().filter(|name| reserved.has(name)) {
            let new = converter.claim(&format!("my_{name}"));
            converter.renamed.push((name, new));
        }
        converter
    }

    fn claim(&mut self, wanted: &str) -> String {
        let mut names =
            (1..).map(
                |attempt| {
                    if attempt == 1 { wanted.to_owned() } else { format!("{wanted}_{attempt}") }
                },
            );
        let name = names.find(|name| !self.taken.contains(name)).unwrap_or_default();
        self.taken.push(name.clone());
        name
    }

    fn name<'s>(&'s self, old: &'s str) -> &'s str {
        self.renamed.iter().find(|name| name.0 == old).map_or(old, |name| &name.1)
    }

    fn formula(&self, step: &Step) -> String {
        let old = step.written.as_ref().map_or("", |written| &written.formula);
        let mut edits = Edits::of(old);
        for (token, span) in tokens(old) {
            if let Token::Word(word) = token
                && self.name(&word) != word
            {
                edits.replace(span, self.name(&word));
            }
        }
        edits.apply()
    }

    /// Moves to the end the entries whose names change, or all if they are in braces, to which no
    /// table could add.
    fn rewrite(&mut self, table: &Field, edits: &mut Edits) -> Result<()> {
        let (rule, entries) = (self.rule, table.entries()?);
        let is_braced = rule.source()[table.span()].starts_with('{');
        if is_braced {
            edits.remove(table)?;
        }
        for (index, entry) in entries.iter().enumerate() {
            let name = self.name(entry.key).to_owned();
            let step =
                (table.key == "steps").then(|| &rule.model.steps[rule.authored.start + index]);
            let is_same = |step: &Step| {
                step.written.as_ref().is_some_and(|it| it.formula == self.formula(step))
            };
            if name == entry.key && !is_braced && step.is_none_or(is_same) {
                continue;
            }
            edits.remove(entry)?;
            if let Some(step) = step {
                self.add_step(&name, &self.formula(step), step.about());
            } else {
                let param = &rule.params()[index];
                let [value, min, max] = [param.value, param.min, param.max].map(number::exact);
                self.add(
                    "params",
                    &name,
                    &format!("value = {value}\nmin = {min}\nmax = {max}"),
                    param.about.as_ref(),
                );
            }
        }
        Ok(())
    }

    fn add(&mut self, table: &str, name: &str, lines: &str, about: Option<&Text>) {
        let key = if name.is_ascii() { name.to_owned() } else { quoted(name) };
        _ = writeln!(self.added, "\n[{table}.{key}]\n{lines}");
        _ = match about {
            Some(Text { en, zh }) if en != zh => {
                writeln!(self.added, "about.en = {}\nabout.zh = {}", quoted(en), quoted(zh))
            }
            Some(about) => writeln!(self.added, "about = {}", quoted(&about.en)),
            None => Ok(()),
        };
    }

    fn add_step(&mut self, name: &str, formula: &str, about: Option<&Text>) {
        self.add("steps", name, &format!("formula = {}", quoted(formula)), about);
    }

    /// Adds what format 1 implies: who is the winner, its inputs, and what each side gets.
    fn add_roles(&mut self, roles: &Roles) {
        let (rule, wins) = (self.rule, self.claim("is_winner"));
        let about = text!(
            "In a draw, the lower-rated team counts as the winner.",
            "平局时，天梯分较低的一方按胜者计。"
        );
        self.add_step(
            &wins,
            "if(score == other.score, rating <= other.rating, score > other.score)",
            Some(&about),
        );
        let spread =
            ("spread", "max(score, highest(other.score)) - min(score, lowest(other.score))");
        for (name, formula) in INPUTS.into_iter().chain([spread]) {
            let mut is_used = false;
            for step in rule.model.steps.iter().filter(|step| step.written.is_some()) {
                step.names(&mut |used, _| {
                    is_used |= used == Name::Step(Whose::Mine, roles::step(name));
                });
            }
            if is_used {
                let about = rule
                    .words()
                    .into_iter()
                    .find(|word| word.name == name)
                    .and_then(|word| word.about);
                self.add_step(name, &formula.replace("WINS", &wins), about.as_ref());
            }
        }
        let mut changes = |changes: [usize; 2], names: [&str; 2]| {
            [0, 1].map(|side| {
                let (name, step) = (self.claim(names[side]), &rule.model.steps[changes[side]]);
                self.add_step(&name, &self.formula(step), step.about());
                name
            })
        };
        let [winner, loser] = changes(roles.win.changes, ["winner_change", "loser_change"]);
        let won = format!("if({wins}, {winner}, {loser})");
        let share = match roles
            .draw
            .as_ref()
            .map(|draw| changes(draw.changes, ["underdog_change", "favourite_change"]))
        {
            Some([underdog, favourite]) => {
                format!("if(score == other.score, if({wins}, {underdog}, {favourite}), {won})")
            }
            None => format!("if(score == other.score and rating == other.rating, 0, {won})"),
        };
        let change = if rule.teams() == 2 { share } else { format!("sum({share})") };
        _ = writeln!(self.added, "\n[next]\nrating = \"rating + {change}\"");
    }
}

/// Text as a TOML string. It has been through `printable`.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
