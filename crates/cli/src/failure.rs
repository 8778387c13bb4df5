//! Why a command stopped, and how that is shown.

use ladderlab_rating::{Error, Lang, text};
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
        let file = Some(NamedSource::new(name, source.to_owned()));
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
        let Error { message, help, place, option, .. } = self.error;
        let option =
            option.map(|option| text!(" The option is --{option}.", "对应的选项是 --{option}。"));
        let mut diagnostic = MietteDiagnostic::new(message.get(lang));
        diagnostic.help =
            help.map(|help| [*help].iter().chain(&option).map(|part| part.get(lang)).collect());
        match place.zip(self.file) {
            Some((place, file)) => {
                let label = LabeledSpan::at(place.span, lang.pick("here", "此处"));
                Report::new(diagnostic.with_label(label)).with_source_code(file)
            }
            None => Report::new(diagnostic),
        }
    }
}
