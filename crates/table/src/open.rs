//! Tells a file's format from its content.

use ladderlab_text::Result;

use crate::{Request, Source, check_size, decode, json, xlsx};

impl<'a> Source<'a> {
    /// Reads delimited text, a workbook or JSON. `progress` hears what share is converted.
    pub fn open(bytes: &'a [u8], request: &Request, progress: &mut dyn FnMut(f64)) -> Result<Self> {
        check_size(bytes.len())?;
        if xlsx::is_workbook(bytes) {
            return xlsx::convert(bytes, request, progress);
        }
        let text = decode(bytes, request.encoding)?;
        if json::is_json(&text) {
            return json::convert(&text, request, progress);
        }
        Ok(Self::plain(text, request.decimal))
    }
}
