//! Changes to a rule file that leave its comments and layout as they are.

use std::ops::Range;

use ladderlab_text::Result;

use super::fields::Field;

pub(super) struct Edits<'a> {
    source: &'a str,
    /// What replaces each stretch, in order of their starts. They may overlap.
    all: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub(super) fn of(source: &'a str) -> Self {
        Self { source, all: Vec::new() }
    }

    pub(super) fn replace(&mut self, span: Range<usize>, text: &str) {
        let place = self.all.partition_point(|edit| edit.0.start <= span.start);
        self.all.insert(place, (span, text.to_owned()));
    }

    /// Removes an entry's lines and those of all within it, wherever they stand.
    pub(super) fn remove(&mut self, entry: &Field) -> Result<()> {
        let (source, end) = (self.source, entry.key_span.end.max(entry.span().end));
        let start = source[..entry.key_span.start].rfind('\n').map_or(0, |end| end + 1);
        let rest = source[end..].split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        self.replace(start..source.len() - rest.len(), "");
        let within = if entry.is_table() { entry.entries()? } else { Vec::new() };
        within.iter().try_for_each(|inner| self.remove(inner))
    }

    pub(super) fn apply(self) -> String {
        let (mut edited, mut copied) = (String::new(), 0);
        for (span, text) in &self.all {
            edited.extend([&self.source[copied..span.start.max(copied)], text]);
            copied = copied.max(span.end);
        }
        edited + &self.source[copied..]
    }
}
