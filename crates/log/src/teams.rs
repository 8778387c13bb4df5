//! The teams of a log, numbered as their names turn up.

use std::hash::{Hash, Hasher};

use foldhash::HashMap;
use ladderlab_text::{ErrorKind, csv::unguard, text, typed::excerpt};

use crate::{
    names,
    odd::{Cause, Skip},
    words::Mark,
};

const MAX_TEAMS: usize = 200_000;

#[derive(Default)]
pub(super) struct Teams {
    pub(super) names: Vec<String>,
    /// Every spelling that has been seen.
    indices: HashMap<Box<str>, u32>,
    /// The short ones again, which are then found without following a pointer.
    short: HashMap<Packed, u32>,
}

/// A text's bytes, then zeros. In quarters, so that with its team it takes 20 bytes of the cache.
#[derive(PartialEq, Eq)]
struct Packed([u32; 4]);

impl Hash for Packed {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(bytemuck::cast(self.0));
    }
}

impl Packed {
    /// A name loses its zero bytes, so texts that differ only by those at their ends are one team.
    #[inline]
    fn of(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        // The first and the last bytes overlap, and agree where they do.
        let whole = match bytes.len() {
            length @ 4..8 => {
                let read = |part: &[u8; 4]| u128::from(u32::from_le_bytes(*part));
                read(bytes.first_chunk()?) | read(bytes.last_chunk()?) << (8 * (length - 4))
            }
            length @ 8..=16 => {
                let read = |part: &[u8; 8]| u128::from(u64::from_le_bytes(*part));
                read(bytes.first_chunk()?) | read(bytes.last_chunk()?) << (8 * (length - 8))
            }
            _ => return None,
        };
        Some(Self(bytemuck::cast(whole)))
    }
}

impl Teams {
    /// The team that a cell names. An error does not yet say where.
    #[inline]
    pub(super) fn index(&mut self, cell: &str) -> Result<u32, Skip> {
        let known =
            Packed::of(cell).map_or_else(|| self.indices.get(cell), |key| self.short.get(&key));
        known.copied().map_or_else(|| self.enrol(cell), Ok)
    }

    #[cold]
    fn enrol(&mut self, cell: &str) -> Result<u32, Skip> {
        let name = names::tidy(unguard(cell)).map_err(|error| match error.kind {
            ErrorKind::Missing => Cause::Bye.because(error),
            _ => Skip::Fatal(error),
        })?;
        // `NA` may be a team, but a dash or a question mark is none.
        let is_nobody =
            !name.contains(char::is_alphanumeric) && Mark::of(&name) == Some(Mark::Absent);
        if is_nobody || Mark::of(name.trim_matches(['-', '*'])) == Some(Mark::Bye) {
            let error = text!(
                "“{}” is no team, so this is a bye.",
                "“{}”不是队伍，这是一次轮空。",
                excerpt(&name)
            );
            return Err(Cause::Bye.because(ErrorKind::Missing.error(error)));
        }
        if self.indices.len() >= 4 * MAX_TEAMS
            || (self.names.len() == MAX_TEAMS && !self.indices.contains_key(&*name))
        {
            let error = text!(
                "A log may have at most {MAX_TEAMS} teams.",
                "对局记录最多包含 {MAX_TEAMS} 支队伍。"
            );
            return Err(Skip::Fatal(ErrorKind::Limit.error(error)));
        }
        let team = *self.indices.entry(name.as_str().into()).or_insert_with(|| {
            self.names.push(name);
            self.names.len() as u32 - 1
        });
        self.indices.insert(cell.into(), team);
        self.short.extend(Packed::of(cell).map(|key| (key, team)));
        Ok(team)
    }

    /// Whether an earlier row than the last had this name too.
    pub(super) fn has_played(&self, cell: &str) -> bool {
        self.indices.get(cell).is_some_and(|&team| team as usize + 1 < self.names.len())
    }

    /// The names of those that are `seated`, who are numbered afresh in order of appearance.
    pub(super) fn playing(mut self, seated: &mut [u32]) -> Vec<String> {
        let (mut numbers, mut names) = (vec![u32::MAX; self.names.len()], Vec::new());
        for team in seated {
            let old = *team as usize;
            if numbers[old] == u32::MAX {
                numbers[old] = names.len() as u32;
                names.push(std::mem::take(&mut self.names[old]));
            }
            *team = numbers[old];
        }
        names
    }
}
