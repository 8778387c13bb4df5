//! The two things that a document borrows from the built site.

use ladderlab_text::{ErrorKind, Result, text};

/// Whole elements, tags included.
pub(crate) struct Template<'a> {
    pub(crate) style: &'a str,
    pub(crate) script: &'a str,
}

impl<'a> Template<'a> {
    pub(crate) fn read(page: &'a str) -> Result<Self> {
        Ok(Self {
            style: element(page, "style", "ladderlab-style")?,
            script: element(page, "script", "ladderlab-runtime")?,
        })
    }
}

fn element<'a>(page: &'a str, tag: &str, id: &str) -> Result<&'a str> {
    let (open, close) = (format!("<{tag} id=\"{id}\">"), format!("</{tag}>"));
    let rest = page.find(&open).map(|start| &page[start..]);
    rest.and_then(|rest| Some(&rest[..rest.find(&close)? + close.len()])).ok_or_else(|| {
        ErrorKind::Syntax
            .error(text!(
                "The template is not a built ladderlab page: it has no complete `{open}`.",
                "模板不是构建好的 ladderlab 页面：其中没有完整的 `{open}`。"
            ))
            .help(text!(
                "Use dist/index.html, which `cargo xtask build` writes.",
                "请使用 `cargo xtask build` 生成的 dist/index.html。"
            ))
    })
}
