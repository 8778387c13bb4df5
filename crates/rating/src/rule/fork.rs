//! The starting text for someone's own version of a rule.

use std::ops::Range;

use super::{
    Rule,
    fields::{self, Field},
};
use crate::Result;

impl Rule {
    /// This rule with its name marked as a variant, and without its `[origin]`: a changed rule is
    /// no longer the one that was published or deployed.
    ///
    /// # Errors
    /// If the longer name takes the file past its size limit.
    pub fn fork(&self) -> Result<Self> {
        let source = self.source();
        let document = fields::document(source)?;
        let mut edits: Vec<(Range<usize>, &str)> = Vec::new();
        for entry in Field::root(source, &document).entries()? {
            let parts = if entry.is_table() { entry.entries()? } else { vec![entry.clone()] };
            if entry.key == "name" {
                for name in &parts {
                    let end = source[..name.span().end].trim_end_matches(['"', '\'']).len();
                    edits.push((end..end, if name.key == "zh" { "（改）" } else { " (variant)" }));
                }
            } else if entry.key == "origin" {
                let start = source[..entry.key_span.start].rfind('\n').map_or(0, |end| end + 1);
                let last =
                    parts.iter().fold(entry.span().end, |end, part| end.max(part.span().end));
                let rest =
                    source[last..].split_once('\n').map_or("", |(_, rest)| rest.trim_start());
                edits.push((start..source.len() - rest.len(), ""));
            }
        }
        let mut forked = source.to_owned();
        for (span, text) in edits.into_iter().rev() {
            forked.replace_range(span, text);
        }
        Self::parse(&forked)
    }
}
