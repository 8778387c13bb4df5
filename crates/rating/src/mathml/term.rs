//! Pieces of `MathML`, and the ways to put them together.

use ladderlab_expr::Binding;

/// The size of an exponent relative to its base.
const SCRIPT: f64 = 0.75;

/// A run of elements. Names hold only letters, digits and `_`, so nothing needs escaping.
pub(super) struct Term {
    pub(super) markup: String,
    /// In ems, erring on the wide side.
    pub(super) width: f64,
    /// How tightly it holds together to the eye: a fraction does better than its `/`.
    pub(super) binding: Binding,
    /// Whether it is exactly one element.
    pub(super) single: bool,
}

impl Term {
    pub(super) fn element(markup: String, width: f64) -> Self {
        Self { markup, width, binding: Binding::Atom, single: true }
    }

    pub(super) fn token(tag: &str, text: &str) -> Self {
        let ems = |c: char| if c.is_ascii_lowercase() || c == '_' { 0.58 } else { 0.8 };
        let width = text.chars().map(|c| if c > '⿿' { 1.0 } else { ems(c) }).sum();
        Self::element(format!("<{tag}>{text}</{tag}>"), width)
    }

    pub(super) fn row(binding: Binding, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut row = Self { markup: String::new(), width: 0.0, binding, single: false };
        for part in parts {
            row.markup += &part.markup;
            row.width += part.width;
        }
        row
    }

    /// As one element, which is what a fraction or a power takes.
    pub(super) fn grouped(self) -> Self {
        if self.single {
            return self;
        }
        Self { markup: format!("<mrow>{}</mrow>", self.markup), single: true, ..self }
    }

    pub(super) fn fenced(self, open: &str, close: &str) -> Self {
        Self::row(Binding::Atom, [Self::token("mo", open), self, Self::token("mo", close)])
            .grouped()
    }

    pub(super) fn bracketed_if(self, needed: bool) -> Self {
        if needed { self.fenced("(", ")") } else { self }
    }

    pub(super) fn binding_at_least(self, binding: Binding) -> Self {
        let loose = self.binding < binding;
        self.bracketed_if(loose)
    }

    /// Ready to follow an arithmetic operator, where a second sign would be misread.
    pub(super) fn after_operator(self, binding: Binding) -> Self {
        let signed = self.markup.starts_with("<mrow><mo>−</mo>") && self.binding != Binding::Atom;
        self.bracketed_if(signed).binding_at_least(binding)
    }

    pub(super) fn negated(self) -> Self {
        let operand = self.after_operator(Binding::Product);
        Self::row(Binding::Sign, [Self::token("mo", "−"), operand]).grouped()
    }

    pub(super) fn power(self, exponent: Self) -> Self {
        let (base, exponent) = (self.binding_at_least(Binding::Atom).grouped(), exponent.grouped());
        let markup = format!("<msup>{}{}</msup>", base.markup, exponent.markup);
        let width = base.width + SCRIPT * exponent.width;
        Self { binding: Binding::Power, ..Self::element(markup, width) }
    }

    /// With a word below the line, such as whose it is.
    pub(super) fn subscripted(self, word: &str) -> Self {
        self.with_word("msub", word, |own, word| own + word)
    }

    /// With a word underneath, such as what a sum runs over.
    pub(super) fn above_word(self, word: &str) -> Self {
        self.with_word("munder", word, f64::max)
    }

    fn with_word(self, tag: &str, word: &str, width: fn(f64, f64) -> f64) -> Self {
        let word = Self::token("mtext", word);
        Self::element(
            format!("<{tag}>{}{}</{tag}>", self.markup, word.markup),
            width(self.width, SCRIPT * word.width),
        )
    }

    pub(super) fn root(self) -> Self {
        let root = Self::element(format!("<msqrt>{}</msqrt>", self.markup), self.width + 1.0);
        Self { binding: Binding::Power, ..root }
    }

    pub(super) fn over(self, denominator: Self) -> Self {
        let (above, below) = (self.grouped(), denominator.grouped());
        let markup = format!("<mfrac>{}{}</mfrac>", above.markup, below.markup);
        let width = above.width.max(below.width) + 0.4;
        Self { binding: Binding::Power, ..Self::element(markup, width) }
    }
}

pub(super) fn operator(symbol: &str) -> Term {
    Term { width: 1.4, ..Term::token("mo", symbol) }
}

pub(super) fn compare(left: Term, symbol: &str, right: Term) -> Term {
    let [left, right] = [left, right].map(|side| side.binding_at_least(Binding::Sum));
    Term::row(Binding::Comparison, [left, operator(symbol), right])
}

/// A word between or before terms, with room around it.
pub(super) fn connective(word: &str) -> Term {
    Term::token("mtext", &format!("\u{A0}{word}\u{A0}"))
}

pub(super) fn name(name: &str) -> Term {
    let mut term = Term::token("mi", name);
    // A lone letter would otherwise be swapped for an italic one that few fonts have.
    if name.chars().count() == 1 {
        term.markup = format!("<mi mathvariant=\"normal\">{name}</mi>");
    }
    term
}

pub(super) fn number(value: f64) -> Term {
    if value < 0.0 {
        return number(-value).negated();
    }
    let written = ladderlab_text::number::exact(value);
    let Some((digits, exponent)) = written.split_once('e') else {
        return Term::token("mn", &written);
    };
    let scale = Term::token("mn", "10").power(Term::token("mn", &exponent.replace('-', "−")));
    match digits {
        "1" => scale,
        _ => Term::row(Binding::Power, [Term::token("mn", digits), operator("×"), scale]),
    }
}

pub(super) fn call(function: Term, arguments: impl IntoIterator<Item = Term>) -> Term {
    let list = arguments.into_iter().flat_map(|argument| [Term::token("mo", ","), argument]);
    let list = Term::row(Binding::Atom, list.skip(1)).fenced("(", ")");
    let applied = Term::element("<mo>&#x2061;</mo>".into(), 0.0);
    Term::row(Binding::Atom, [function, applied, list])
}
