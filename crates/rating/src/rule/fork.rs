//! Rules made from other rules, under names that say so.

use ladderlab_text::{Result, Text, number, text};

use super::{
    Rule,
    edits::Edits,
    fields::{self, Field},
};

/// The most changed parameters that a name lists.
const MOST_NAMED: usize = 2;

impl Rule {
    /// This rule with its name marked as a variant, and without its `[origin]`: a changed rule is
    /// no longer the one that was published or deployed.
    ///
    /// # Errors
    /// If the longer name takes the file past its size limit.
    pub fn fork(&self) -> Result<Self> {
        self.renamed(&text!(" (variant)", "（改）"))
    }

    /// This rule with a name that says which parameters differ from those of `original`, and
    /// without its `[origin]`. If none differs, it stays as it is.
    ///
    /// ```
    /// # use ladderlab_rating::Rule;
    /// let elo = Rule::builtin("elo")?;
    /// let gentle = elo.with_param("k", 16.0)?.marked_against(&elo)?;
    /// assert_eq!(gentle.name().en, "Elo (changed: k = 16)");
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the longer name takes the file past its size limit.
    pub fn marked_against(&self, original: &Self) -> Result<Self> {
        let changed: Vec<_> = (self.params().iter().zip(original.params()))
            .filter(|(ours, theirs)| ours.value != theirs.value)
            .map(|(ours, _)| format!("{} = {}", ours.name, number::exact(ours.value)))
            .collect();
        match changed.len() {
            0 => Ok(self.clone()),
            1..=MOST_NAMED => {
                self.renamed(&text!(" (changed: {})", "（已修改：{}）", changed.join(", ")))
            }
            count => {
                self.renamed(&text!(" ({count} parameters changed)", "（已修改 {count} 个参数）"))
            }
        }
    }

    /// `suffix` goes into the file's own strings, so it may hold no quote or backslash.
    fn renamed(&self, suffix: &Text) -> Result<Self> {
        let source = self.source();
        let document = fields::document(source)?;
        let mut edits = Edits::of(source);
        for entry in Field::root(source, &document).entries()? {
            let parts = if entry.is_table() { entry.entries()? } else { vec![entry.clone()] };
            if entry.key == "name" {
                for name in &parts {
                    let written = &source[name.span()];
                    let is_long = written.starts_with("\"\"\"") || written.starts_with("'''");
                    let end = name.span().end - if is_long { 3 } else { 1 };
                    edits.replace(end..end, if name.key == "zh" { &suffix.zh } else { &suffix.en });
                }
            } else if entry.key == "origin" {
                edits.remove(&entry)?;
            }
        }
        Ok(Self { given: self.given.clone(), ..Self::parse(&edits.apply())? })
    }
}
