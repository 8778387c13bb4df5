//! The rule files that ship with ladderlab.

use ladderlab_text::{ErrorKind, Result, text, typed};

use super::{Kind, Rule};

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rules.rs"));
/// Other names for built-in rules: a contest that used an earlier one's rule unchanged.
const ALIASES: [(&str, &str); 1] = [("thuai8", "thuai7")];

impl Rule {
    /// The built-in rule with this id, such as `thuai6`.
    ///
    /// # Errors
    /// If there is none. The help suggests the nearest id.
    pub fn builtin(id: &str) -> Result<Self> {
        let alias = ALIASES.iter().find(|alias| alias.0.eq_ignore_ascii_case(id));
        let id = alias.map_or(id, |alias| alias.1);
        let (_, source) =
            FILES.iter().find(|file| file.0.eq_ignore_ascii_case(id)).ok_or_else(|| {
                let id = typed::excerpt(id);
                ErrorKind::Unknown
                    .error(text!(
                        "There is no built-in rule `{id}`.",
                        "没有名为 `{id}` 的内置规则。"
                    ))
                    .suggest(&id, FILES.iter().map(|file| file.0))
            })?;
        Self::parse(source)
    }

    /// Every built-in rule with its id: the published ones first, then ladders before competitions.
    #[allow(clippy::missing_panics_doc, reason = "the tests load every built-in file")]
    pub fn builtins() -> Vec<(&'static str, Self)> {
        let order = |(id, rule): &(&str, Self)| {
            let published = rule.origin().is_some_and(|origin| origin.published);
            // THUAI10 comes after THUAI9.
            (
                !published,
                rule.kind() == Kind::Competition,
                !id.starts_with("thuai"),
                id.starts_with("thuai1"),
            )
        };
        let mut rules = Vec::new();
        for &(id, source) in FILES {
            let rule = (id, Self::parse(source).expect("built-in rules are valid"));
            rules.insert(rules.partition_point(|other| order(other) <= order(&rule)), rule);
        }
        rules
    }
}
