//! How one rule differs from another.

use ladderlab_text::{Text, number};
use serde::Serialize;

use crate::{Audit, Rule, Status};

/// What would change if one rule took another's place.
///
/// ```
/// # use ladderlab_rating::{Revision, Rule};
/// let elo = Rule::builtin("elo")?;
/// let revision = Revision::new(&elo, &elo.with_param("k", 20.0)?);
/// assert_eq!((revision.constants.len(), revision.constants[0].after), (1, Some(20.0)));
/// assert!(revision.formulas.is_empty());
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Revision {
    /// The parameters, starts and defaults that differ.
    pub constants: Vec<Altered<f64>>,
    /// The formulas and tables that differ by more than their spaces, and the number of teams.
    pub formulas: Vec<Altered<String>>,
    /// Every check of either rule's audit, by its id, with its title.
    pub checks: Vec<(Altered<Status>, Text)>,
}

/// Something that has a name, under the old rule and the new. Either may lack it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Altered<T> {
    /// Its name.
    pub name: String,
    /// What it was.
    pub before: Option<T>,
    /// What it is.
    pub after: Option<T>,
}

impl Revision {
    /// Audits both rules.
    pub fn new(old: &Rule, new: &Rule) -> Self {
        let mut constants = side_by_side([old, new].map(constants));
        constants.retain(|it| it.before != it.after);
        let mut formulas = side_by_side([old, new].map(formulas));
        let bare =
            |text: &Option<String>| text.as_ref().map(|it| it.replace(char::is_whitespace, ""));
        formulas.retain(|it| bare(&it.before) != bare(&it.after));

        let audits = [old, new].map(|rule| rule.audit(|_| ()));
        let statuses =
            |audit: &Audit| audit.all().map(|it| (it.id.to_owned(), it.status())).collect();
        let titled = |check: Altered<Status>| {
            let found = audits.iter().flat_map(Audit::all).find(|it| it.id == check.name);
            (check, found.map(|it| it.title.clone()).unwrap_or_default())
        };
        let checks =
            side_by_side(audits.each_ref().map(statuses)).into_iter().map(titled).collect();
        Self { constants, formulas, checks }
    }
}

/// The new rule's names in its order, and then those that it has dropped.
fn side_by_side<T>([mut old, new]: [Vec<(String, T)>; 2]) -> Vec<Altered<T>> {
    let mut all = Vec::new();
    for (name, after) in new {
        let before = old.iter().position(|it| it.0 == name).map(|at| old.remove(at).1);
        all.push(Altered { name, before, after: Some(after) });
    }
    all.extend(old.into_iter().map(|(name, it)| Altered { name, before: Some(it), after: None }));
    all
}

fn constants(rule: &Rule) -> Vec<(String, f64)> {
    let mut all = vec![("start".to_owned(), rule.start())];
    all.extend(rule.params().iter().map(|it| (it.name.clone(), it.value)));
    all.extend(rule.states().iter().map(|it| (format!("{}.start", it.name), it.default)));
    for input in rule.variables().iter().filter(|it| !it.is_per_team()) {
        let values = input.values.iter().map(|(word, value)| (format!("values.{word}"), *value));
        let own = [("default".to_owned(), input.default)].into_iter().chain(values);
        all.extend(own.map(|(key, value)| (format!("{}.{key}", input.name), value)));
    }
    all
}

fn formulas(rule: &Rule) -> Vec<(String, String)> {
    let mut all = vec![("teams".to_owned(), rule.teams_in_words().en)];
    // The change is worked out from the new rating, and shares its text.
    let steps = rule.model.steps.iter().enumerate().filter(|it| it.0 != rule.model.outputs.change);
    for (_, step) in steps {
        all.extend(step.written.as_ref().map(|it| (step.name.clone(), it.formula.clone())));
    }
    for input in rule.variables().iter().filter(|it| !it.is_per_team()) {
        all.push((format!("{}.column", input.name), input.column.clone()));
    }
    for table in rule.tables() {
        let rows: Vec<_> = table.rows.iter().map(|row| row.map(number::exact).join(": ")).collect();
        all.push((table.name.clone(), rows.join(", ")));
    }
    all
}
