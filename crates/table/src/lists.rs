//! The lists of records within JSON, however they are wrapped or grouped.

use std::{collections::VecDeque, fmt, mem::take, rc::Rc};

use ladderlab_text::Text;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::{copies, note_copies};

/// How many times over the text may be read in the search, and how many of its parts looked at.
const PASSES: usize = 8;
const MAX_PARTS: usize = 200;

/// The values that lie at one place in a document, such as every item of every `matches`.
#[derive(Default)]
pub(crate) struct List<'a> {
    /// The last key on the way there.
    pub(crate) name: String,
    pub(crate) records: Vec<&'a RawValue>,
    /// Each record's key or its group's, if it was reached as one of an object's like members.
    pub(crate) keys: Vec<Rc<str>>,
    /// Whether they are only one key's values, in records that may say more.
    is_field: bool,
}

impl<'a> List<'a> {
    pub(crate) fn of(records: Vec<&'a RawValue>) -> Self {
        Self { records, ..Self::default() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.records.iter().map(|record| record.get().len()).sum()
    }

    /// The lists at any depth within this one that `fit`. Those within them are not looked at.
    pub(crate) fn search(&self, fits: impl Fn(&Self) -> bool) -> Vec<Self> {
        let (mut found, mut budget) = (Vec::new(), PASSES * self.bytes());
        let mut queue = VecDeque::from(self.parts());
        for _ in 0..MAX_PARTS {
            let Some(list) = queue.pop_front() else { break };
            // One flat object may be a game by itself, or pair names with numbers.
            let is_flat = || matches!(list.records[..], [only] if only.get().rfind('{') == Some(0));
            if (!list.is_field || is_flat()) && fits(&list) {
                found.push(list);
            } else if let Some(left) = budget.checked_sub(list.bytes()) {
                budget = left;
                queue.extend(list.parts());
            }
        }
        found
    }

    /// Whether it is one record by itself, which may well be about the file and no row of a table.
    pub(crate) fn is_stray(&self) -> bool {
        self.is_field && !self.records.iter().all(|record| numbers(record).is_some())
    }

    /// Whether these are records, and none is still a group of them.
    pub(crate) fn is_ungrouped(&self) -> bool {
        let is_group =
            |record: &&RawValue| first_item(record).is_some_and(|it| it.starts_with('{'));
        !self.records.iter().any(is_group)
    }

    /// Drops the records that another group has too, and says so.
    pub(crate) fn drop_copies(&mut self) -> Option<Text> {
        let keyed = self.records.iter().take(self.keys.len());
        let texts: Vec<_> = keyed.map(|record| record.get()).collect();
        let mut rest = &texts[..];
        let groups = self.keys.chunk_by(Rc::ptr_eq).map(|keys| rest.split_off(..keys.len()));
        let copies = copies(&groups.collect::<Option<Vec<_>>>()?);
        let note = note_copies(&copies)?;
        let all = take(&mut self.keys).into_iter().zip(take(&mut self.records)).zip(copies);
        (self.keys, self.records) = all.filter(|(_, is_copy)| !is_copy).map(|(it, _)| it).unzip();
        Some(note)
    }

    /// The items of arrays, the members of objects that group like things, or else each key's values.
    fn parts(&self) -> Vec<Self> {
        let mut all = Self { name: self.name.clone(), ..Self::default() };
        if self.records.iter().any(|record| record.get().starts_with('[')) {
            for (index, &group) in self.records.iter().enumerate() {
                all.records.extend(if group.get().starts_with('[') {
                    items(group)
                } else {
                    vec![group]
                });
                if let Some(key) = self.keys.get(index) {
                    all.keys.resize(all.records.len(), Rc::clone(key));
                }
            }
            return vec![all];
        }
        let inner = self.records.iter().flat_map(|object| members(object));
        let inner = inner.filter(|(_, value)| value.get().starts_with(['{', '[']));
        if self.records.first().is_some_and(|first| are_alike(&members(first))) {
            (all.keys, all.records) = inner.map(|(key, value)| (Rc::from(key), value)).unzip();
            return vec![all];
        }
        let mut parts: Vec<Self> = Vec::new();
        for (name, value) in inner {
            if let Some(part) = parts.iter_mut().find(|part| part.name == name) {
                part.records.push(value);
            } else if parts.len() < MAX_PARTS {
                parts.push(Self { name, is_field: true, ..Self::of(vec![value]) });
            }
        }
        parts
    }
}

/// Whether these members are records of one kind, or lists of such, as under `2024` and `2025`.
fn are_alike(all: &[(String, &RawValue)]) -> bool {
    let keys = |mut value: &RawValue| {
        if let Some(array) = value.get().strip_prefix('[') {
            value = serde_json::Deserializer::from_str(array).into_iter().next()?.ok()?;
        }
        let mut all = members(value);
        if let [(_, wrapped)] = all[..]
            && wrapped.get().starts_with('{')
        {
            all = members(wrapped);
        }
        let own = all.into_iter().filter(|it| !it.1.get().starts_with(['{', '[']));
        Some(own.map(|member| member.0).take(100).collect::<Vec<_>>())
    };
    let shapes: Vec<_> = all.iter().take(8).filter_map(|member| keys(member.1)).collect();
    let is_like_first = |keys: &Vec<String>| {
        let shared = keys.iter().filter(|key| shapes[0].contains(key)).count();
        2 * shared > keys.len().max(shapes[0].len())
    };
    shapes.len() > 1 && shapes.iter().all(is_like_first)
}

/// The members of an object that has nothing but numbers.
pub(crate) fn numbers(object: &RawValue) -> Option<Vec<(String, f64)>> {
    let number = |(name, value): (_, &RawValue)| Some((name, value.get().parse().ok()?));
    object.get().starts_with('{').then(|| members(object).into_iter().map(number).collect())?
}

/// An array's text from its first item on.
pub(crate) fn first_item(array: &RawValue) -> Option<&str> {
    Some(array.get().strip_prefix('[')?.trim_start())
}

/// Nothing, unless it is an array.
pub(crate) fn items(array: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(array.get()).unwrap_or_default()
}

/// Nothing, unless it is an object. A map would lose the order, and hide a key that stands twice.
pub(crate) fn members(object: &RawValue) -> Vec<(String, &RawValue)> {
    struct Members;

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| members.next_entry().transpose()).collect()
        }
    }

    object.deserialize_map(Members).unwrap_or_default()
}
