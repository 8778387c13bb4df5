//! The organiser's Markdown, as HTML that runs nothing and fetches nothing.

use ladderlab_text::typed::printable;
use maud::{Markup, PreEscaped};
use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html,
};

pub(crate) fn render(markdown: &str) -> Markup {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut filter = Filter::default();
    for event in Parser::new_ext(markdown.trim_start_matches('\u{FEFF}'), options) {
        filter.take(event);
    }
    let mut out = String::new();
    html::push_html(&mut out, filter.events.into_iter());
    // Only now, because Markdown can spell a control character as `&#27;`.
    PreEscaped(printable(&out).into_owned())
}

#[derive(Default)]
struct Filter<'a> {
    events: Vec<Event<'a>>,
    /// The levels, as written, of the headings that the text is under.
    headings: Vec<HeadingLevel>,
    /// The links and images that are open.
    open: Vec<Opened<'a>>,
}

struct Opened<'a> {
    /// How it ends, unless only its text was kept.
    end: Option<TagEnd>,
    /// What to show if it has no text.
    address: Event<'a>,
    /// Where its text starts in the events.
    start: usize,
}

impl<'a> Filter<'a> {
    fn take(&mut self, event: Event<'a>) {
        match event {
            Event::Html(text) | Event::InlineHtml(text) => self.events.push(Event::Text(text)),
            Event::Start(Tag::HtmlBlock) => {
                self.events.push(Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)));
            }
            Event::End(TagEnd::HtmlBlock) => self.events.push(Event::End(TagEnd::CodeBlock)),
            Event::Start(Tag::Heading { level, .. }) => {
                self.headings.retain(|&outer| outer < level);
                self.headings.push(level);
                self.markup(format!("<h{}>", self.heading_level()));
            }
            Event::End(TagEnd::Heading(_)) => self.markup(format!("</h{}>", self.heading_level())),
            Event::Start(Tag::Table(_)) => {
                self.markup("<div class=\"scroll\" tabindex=\"0\">".into());
                self.events.push(event);
            }
            Event::End(TagEnd::Table) => {
                self.events.push(event);
                self.markup("</div>".into());
            }
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => self.start_link(tag),
            Event::End(TagEnd::Link | TagEnd::Image) => self.end_link(),
            _ => self.events.push(event),
        }
    }

    fn markup(&mut self, markup: String) {
        self.events.push(Event::Html(markup.into()));
    }

    /// The title is the only `h1`, and no level is skipped.
    fn heading_level(&self) -> usize {
        (self.headings.len() + 1).min(6)
    }

    fn start_link(&mut self, tag: Tag<'a>) {
        let (Tag::Link { link_type, dest_url, title, id }
        | Tag::Image { link_type, dest_url, title, id }) = tag.clone()
        else {
            return;
        };
        let address = Event::Text(dest_url.clone());
        let in_link = self.open.iter().any(|outer| outer.end.is_some());
        let kept = if matches!(tag, Tag::Image { .. }) && dest_url.starts_with("data:image/") {
            Some(tag)
        } else if !in_link && (link_type == LinkType::Email || is_safe(&dest_url)) {
            Some(Tag::Link { link_type, dest_url, title, id })
        } else {
            None
        };
        let end = kept.as_ref().map(Tag::to_end);
        self.events.extend(kept.map(Event::Start));
        self.open.push(Opened { end, address, start: self.events.len() });
    }

    fn end_link(&mut self) {
        let Some(Opened { end, address, start }) = self.open.pop() else { return };
        if self.events.len() == start && end != Some(TagEnd::Image) {
            self.events.push(address);
        }
        self.events.extend(end.map(Event::End));
    }
}

/// Whether `address` is on the web, an e-mail address, or relative to the document.
fn is_safe(address: &str) -> bool {
    match address.split_once(':') {
        Some((scheme, _)) if !scheme.contains(['/', '?', '#']) => {
            ["http", "https", "mailto"].iter().any(|safe| scheme.eq_ignore_ascii_case(safe))
        }
        // In a page opened from a file, this would name another computer's disk.
        _ => !address.starts_with("//"),
    }
}
