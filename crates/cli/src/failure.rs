//! Why a command stopped, and how that is shown.

use ladderlab_text::{
    Error, ErrorKind, Lang, text,
    typed::{is_command, printable},
};
use miette::{LabeledSpan, MietteDiagnostic, MietteHandlerOpts, NamedSource, Report};

pub(crate) type Result<T = (), E = Failure> = std::result::Result<T, E>;

pub(crate) enum Failure {
    /// Something that the user must hear of.
    Fault(Box<Fault>),
    /// Whatever read the output has had enough, as `head` does.
    ReaderLeft,
}

pub(crate) struct Fault {
    error: Error,
    /// The rule file that the error's place is in.
    file: Option<NamedSource<String>>,
}

impl Failure {
    /// An error that may point into the rule file `name`, whose text is `source`.
    pub(crate) fn in_rule(error: Error, name: &str, source: &str) -> Self {
        // The error's place counts bytes, so each control character gives way to as many.
        let shown =
            |c: char| if is_command(c) && c != '\r' { "?".repeat(c.len_utf8()) } else { c.into() };
        let source: String = source.chars().map(shown).collect();
        let file = Some(NamedSource::new(printable(name), source));
        Self::Fault(Box::new(Fault { error, file }))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fault(Box::new(Fault { error, file: None }))
    }
}

impl Fault {
    /// The message, the stretch of the rule file and the help, ready to print with `{:?}`.
    pub(crate) fn report(self, lang: Lang) -> Report {
        // A message stays on one line, where a script can find it. Only a second call can fail.
        let _ = miette::set_hook(Box::new(|_| {
            Box::new(MietteHandlerOpts::new().wrap_lines(false).build())
        }));
        let Error { kind, message, help, place, .. } = self.error;
        let option = settled_by(kind)
            .map(|option| text!(" The option is --{option}.", "对应的选项是 --{option}。"));
        let others = (kind == ErrorKind::Columns).then(|| {
            text!(
                " See also --layout, --codes and --pattern.",
                "另见 --layout、--codes 和 --pattern。"
            )
        });
        let mut diagnostic = MietteDiagnostic::new(printable(message.get(lang)));
        diagnostic.help = help.map(|help| {
            [*help]
                .iter()
                .chain(&option)
                .chain(&others)
                .map(|part| printable(part.get(lang)))
                .collect()
        });
        match place.zip(self.file) {
            Some((place, file)) => {
                let label = LabeledSpan::at(place.span, lang.pick("here", "此处"));
                Report::new(diagnostic.with_label(label)).with_source_code(file)
            }
            None => Report::new(diagnostic),
        }
    }
}

/// The option that settles an error of this kind.
fn settled_by(kind: ErrorKind) -> Option<&'static str> {
    match kind {
        ErrorKind::Encoding => Some("encoding"),
        ErrorKind::Decimal => Some("decimal"),
        ErrorKind::Columns => Some("columns"),
        ErrorKind::Layout => Some("layout"),
        ErrorKind::Notation => Some("results"),
        ErrorKind::Mirrored => Some("both-sides"),
        ErrorKind::Dates => Some("dates"),
        _ => None,
    }
}
