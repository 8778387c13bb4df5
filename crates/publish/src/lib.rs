//! A rating rule, or a season under it, as one HTML document that needs no network, and reads without JavaScript.
//!
//! Its formulas, examples and audit all come from the [`Rule`], so they cannot differ from it. The
//! live calculator is the site's own script, which is taken from a built page.
//!
//! ```
//! use ladderlab_publish::{Options, publish};
//! use ladderlab_rating::Rule;
//!
//! # let built_page = r#"<style id="ladderlab-style"></style><script id="ladderlab-runtime"></script>"#;
//! let options = Options { title: "Spring ladder".into(), ..Options::default() };
//! let page = publish(&Rule::builtin("elo")?, &options, built_page)?;
//! assert!(page.contains("<h1>Spring ladder</h1>"));
//! # Ok::<(), ladderlab_rating::Error>(())
//! ```

mod audit;
mod document;
mod examples;
mod map;
mod parts;
mod prose;
mod revision;
mod scoring;
mod season;
mod template;
mod values;

use ladderlab_rating::Rule;
use ladderlab_season::SeasonReport;
use ladderlab_text::{Error, ErrorKind, Lang, Result, text};
use serde::Deserialize;

use template::Template;

/// The size of the largest document, in bytes, not counting a season's teams and games.
pub const MAX_BYTES: usize = 1_000_000;

/// What the organiser adds to a rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PublishOptions"))]
#[serde(default)]
pub struct Options {
    /// The title. If it is blank, the rule's name is used.
    pub title: String,
    /// Markdown that goes before the formulas. HTML in it is shown as text.
    pub prose: String,
    /// The document's language.
    pub lang: Lang,
    /// Whether to run the audit and include it.
    pub audit: bool,
}

/// What else a document may be about.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Extras<'a> {
    /// A season under the rule. Its standings then open the document.
    pub season: Option<&'a SeasonReport>,
    /// The rule that this one takes the place of.
    pub previous: Option<&'a Rule>,
}

/// Makes the document. `template` is the site's built `index.html`, or just its elements
/// `#ladderlab-style` and `#ladderlab-runtime`.
///
/// # Errors
/// If the template lacks either element, or the document would be over [`MAX_BYTES`].
pub fn publish(rule: &Rule, options: &Options, template: &str) -> Result<String> {
    publish_with(rule, options, Extras::default(), Some(template))
}

/// The same with `extras`. Without a template, it has all but the live calculator.
///
/// # Errors
/// As for [`publish`], or if the season was rated under another rule.
pub fn publish_with(
    rule: &Rule,
    options: &Options,
    extras: Extras,
    template: Option<&str>,
) -> Result<String> {
    let template = template.map(Template::read).transpose()?;
    if extras.season.is_some_and(|season| season.rule != rule.source()) {
        return Err(Error::new(text!(
            "The season was rated under another rule.",
            "这个赛季是按另一条规则计分的。"
        )));
    }
    check_size(options.title.len() + options.prose.len())?;
    let (page, of_season) = document::render(rule, options, extras, template.as_ref());
    check_size(page.len() - of_season)?;
    Ok(page)
}

/// Whether `page` can lend a document its calculator.
pub fn is_template(page: &str) -> bool {
    Template::read(page).is_ok()
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let excess = (bytes - MAX_BYTES).div_ceil(1000);
    Err(ErrorKind::Limit
        .error(text!(
            "The page would be at least {excess} KB over the limit of 1 MB.",
            "页面将比 1 MB 的上限至少多出 {excess} KB。"
        ))
        .help(text!(
            "Shorten the prose, or remove pictures embedded in it.",
            "请缩短正文，或删去其中内嵌的图片。"
        )))
}
