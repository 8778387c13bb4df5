//! A rule's tables, such as a stake for each band of ratings.

use ladderlab_text::{Error, ErrorKind, Result, Text, number, text};
use serde::Serialize;

use super::fields::Field;

/// The most rows over all of a rule's tables.
const MAX_ROWS: usize = 1024;

/// Values that `lookup` chooses among.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// Its name in formulas.
    pub name: String,
    /// The author's explanation.
    pub about: Option<Text>,
    /// Each row's `from` and value, in rising order of `from`.
    pub rows: Vec<[f64; 2]>,
}

impl Table {
    pub(super) fn read_all(fields: &[Field]) -> Result<Vec<Self>> {
        let mut room = MAX_ROWS;
        fields.iter().map(|field| Self::read(field, &mut room)).collect()
    }

    fn read(field: &Field, room: &mut usize) -> Result<Self> {
        let (mut list, mut about) = (field.clone(), None);
        if field.is_table() {
            let record = field.record(&["rows", "about"])?;
            (list, about) =
                (record.required("rows")?.clone(), record.optional("about", Field::text)?);
        }
        let shape = |field: &Field| {
            let error =
                field.must_be(&text!("a list of [from, value] rows", "由 [起点, 值] 组成的列表"));
            error.help(text!(
                "Write it as in `[[0, 40], [10, 30]]`.",
                "请写成 `[[0, 40], [10, 30]]` 的形式。"
            ))
        };
        let items =
            list.items().ok().filter(|items| !items.is_empty()).ok_or_else(|| shape(&list))?;
        *room = room.checked_sub(items.len()).ok_or_else(|| {
            field.blame_key(ErrorKind::Limit.error(text!(
                "A rule's tables may have at most {MAX_ROWS} rows in all.",
                "一条规则的所有表合计不能超过 {MAX_ROWS} 行。"
            )))
        })?;
        let mut rows: Vec<[f64; 2]> = Vec::new();
        for item in items {
            let Ok([from, value]) = item
                .items()
                .as_deref()
                .map_err(drop)
                .and_then(|cells| <&[_; 2]>::try_from(cells).map_err(drop))
                .cloned()
            else {
                return Err(shape(&item));
            };
            let row = [from.number()?, value.number()?];
            if let Some(last) = rows.last().filter(|last| last[0] >= row[0]) {
                let (name, [own, previous]) = (field.key, [row[0], last[0]].map(number::exact));
                let error = Error::new(text!(
                    "The table `{name}` is out of order: {own} comes after {previous}.",
                    "表 `{name}` 的顺序不对：{own} 排在了 {previous} 之后。"
                ));
                let help = text!(
                    "Give each row a higher `from` than the row before it.",
                    "每一行的起点都必须大于上一行的起点。"
                );
                return Err(item.blame(error.help(help)));
            }
            rows.push(row);
        }
        Ok(Self { name: field.key.to_owned(), about, rows })
    }
}
