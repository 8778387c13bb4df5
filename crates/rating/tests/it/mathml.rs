//! Typeset formulas, read back as the text that a reader sees.

use ladderlab_rating::{Lang, Rule};

/// The right-hand side, with a fraction as `frac[a b]` and a row as its contents.
fn typeset(formula: &str, lang: Lang) -> String {
    let rule = Rule::parse(&format!(
        "format = 1\nname = 'x'\nkind = 'ladder'\nstart = 0\nparams = {{ a = 1, b = 2, c = 3 }}\n\
         domain = {{ scores = [0, 9], gap = 9 }}\nwin = {{ winner = '{formula}', loser = '0' }}"
    ))
    .unwrap();
    let mathml = rule.formulas(lang).win[0].mathml.clone();
    let pieces = mathml.split_once("<mo>=</mo>").unwrap().1.split('<').skip(1).map(|piece| {
        let (tag, text) = piece.split_once('>').unwrap();
        match tag {
            "mfrac" | "msup" | "msqrt" => format!("{}[", &tag[1..]),
            "/mfrac" | "/msup" | "/msqrt" => "]".into(),
            "/mtr" => ";".into(),
            _ => text.replace("&#x2061;", "").replace('\u{A0}', " "),
        }
    });
    pieces.collect()
}

#[test]
fn brackets_appear_only_where_the_meaning_needs_them() {
    for (formula, seen) in [
        ("((a) + (b * c))", "a+b×c"),
        ("(a + b) * c", "(a+b)×c"),
        ("(a - b) - c", "a−b−c"),
        ("a - (b - c)", "a−(b−c)"),
        ("a * (b * c)", "a×(b×c)"),
        ("a - -b * c", "a−(−b×c)"),
        ("--a", "−(−a)"),
        ("-(a + b)", "−(a+b)"),
        ("-a^2", "−sup[a2]"),
        ("(-a)^2", "sup[(−a)2]"),
        ("(a^b)^c", "sup[(sup[ab])c]"),
        ("a^(b + c)", "sup[ab+c]"),
        ("(a + b) / (b - c)", "frac[a+bb−c]"),
        ("(a / b)^2", "sup[(frac[ab])2]"),
        ("sqrt(a + b) * abs(c)", "sqrt[a+b]×|c|"),
        ("floor(a) + ceil(b)", "⌊a⌋+⌈b⌉"),
        ("min(a, b, max(c, 1))", "min(a,b,max(c,1))"),
        ("clamp(a, 0, 1)", "clamp(a,0,1)"),
        ("8e-5", "8×sup[10−5]"),
        ("8e-5^2", "sup[(8×sup[10−5])2]"),
    ] {
        assert_eq!(typeset(formula, Lang::En), seen, "{formula}");
    }
}

#[test]
fn conditions_become_cases() {
    for (formula, seen) in [
        ("if(a < b, 1, if(c, 2, 3))", "{1 if a&lt;b;2 else if c≠0;3 otherwise ;"),
        ("if((a or b) and c >= 1, 1, 2)", "{1 if (a≠0 or b≠0) and c≥1;2 otherwise ;"),
        ("if(not a == b, 1, 2)", "{1 if  not (a=b);2 otherwise ;"),
        ("(a > b) * c", "({1 if a&gt;b;0 otherwise ;)×c"),
    ] {
        assert_eq!(typeset(formula, Lang::En), seen, "{formula}");
    }
    assert_eq!(typeset("if(a and b, 1, 2)", Lang::Zh), "{1 若 a≠0 且 b≠0;2 其他情况 ;");
}

#[test]
fn the_longest_formula_is_typeset_whole() {
    assert_eq!(typeset(&["a"; 512].join("+"), Lang::En), ["a"; 512].join("+"));
}
