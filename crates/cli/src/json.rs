//! Results as JSON, streamed, with whole numbers as `303` rather than `303.0`.

use std::io::{self, Write};

use ladderlab_text::number::MAX;
use serde::Serialize;
use serde_json::{
    Serializer,
    ser::{CompactFormatter, Formatter, PrettyFormatter},
};

/// Writes `value` on one line.
pub(crate) fn write_compact(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Whole(CompactFormatter)))?)
}

/// Writes `value` indented.
pub(crate) fn write_pretty(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Whole(PrettyFormatter::new())))?)
}

/// A layout that writes whole numbers without a point.
struct Whole<Layout>(Layout);

macro_rules! leave_to_layout {
    ($($method:ident($($first:ident)?)),*) => {$(
        fn $method<W: Write + ?Sized>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            self.0.$method(out $(, $first)?)
        }
    )*};
}

impl<Layout: Formatter> Formatter for Whole<Layout> {
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        if value.abs() <= MAX && (value as i64) as f64 == value {
            self.0.write_i64(out, value as i64)
        } else {
            self.0.write_f64(out, value)
        }
    }

    leave_to_layout!(
        begin_array(),
        end_array(),
        begin_array_value(first),
        end_array_value(),
        begin_object(),
        end_object(),
        begin_object_key(first),
        begin_object_value(),
        end_object_value()
    );
}
