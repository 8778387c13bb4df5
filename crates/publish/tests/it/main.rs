//! Documents as text. `www/tests/publish.spec.js` opens them in a browser.
#![cfg(test)]

mod season;

use ladderlab_publish::{MAX_BYTES, Options, publish};
use ladderlab_rating::{Lang, Rule};

const STYLE: &str = r#"<style id="ladderlab-style">a{}</style>"#;
const SCRIPT: &str = r#"<script id="ladderlab-runtime">run()</script>"#;

fn page(rule: &Rule, options: &Options) -> String {
    publish(rule, options, &format!("<title>the site</title>{STYLE}<p>its body</p>{SCRIPT}"))
        .unwrap()
}

fn elo() -> Rule {
    Rule::builtin("elo").unwrap()
}

fn prose(markdown: &str) -> String {
    let page = page(&elo(), &Options { prose: markdown.into(), ..Options::default() });
    let (_, rest) = page.split_once(r#"<div class="prose">"#).unwrap();
    rest.split_once("</div><section").unwrap().0.trim().into()
}

#[test]
fn only_the_style_and_the_script_come_from_the_template() {
    let page = page(&elo(), &Options::default());
    assert!(page.contains(STYLE) && page.contains(SCRIPT));
    assert!(!page.contains("<title>the site") && !page.contains("its body"));
    for template in ["", STYLE, SCRIPT, &format!("{STYLE}{}", &SCRIPT[..35])] {
        let error = publish(&elo(), &Options::default(), template).unwrap_err();
        assert!(error.to_string().contains("not a built ladderlab page"), "{template}");
    }
}

#[test]
fn every_builtin_has_its_name_fingerprint_and_examples() {
    for (id, rule) in Rule::builtins() {
        for lang in [Lang::En, Lang::Zh] {
            let page = page(&rule, &Options { title: " ".into(), lang, ..Options::default() });
            assert!(page.contains(&format!("<h1>{}</h1>", rule.name().get(lang))), "{id}");
            assert!(page.contains(&rule.fingerprint()), "{id}");
            assert!(page.matches(r#"class="example""#).count() >= 3, "{id}");
            assert!(!page.contains(r#"id="audit""#), "{id}");
        }
    }
}

#[test]
fn examples_are_worked_or_say_why_not() {
    let rule = Rule::parse(
        "format = 1\nname = 'x'\nkind = 'ladder'\nstart = 100\n\
         domain = { scores = [0, 10], gap = 20 }\nsteps = { share = '12 / margin' }\n\
         example = { ratings = [100, 110], scores = [3, 7] }\n\
         win = { winner = 'share', loser = '0 * gap - 1' }",
    )
    .unwrap();
    let page = page(&rule, &Options { audit: true, ..Options::default() });
    assert!(page.contains(r#"<td>110</td><td>7</td><td><b class="gain">+3</b></td><td>113</td>"#));
    assert!(page.contains("Step <code>share</code> has no finite value"));
    assert!(page.contains(r#"class="verdict fails""#));
}

#[test]
fn markdown_runs_nothing_and_fetches_nothing() {
    for (markdown, html) in [
        ("a <b onclick=x>", "<p>a &lt;b onclick=x&gt;</p>"),
        ("<!-- a -->", "<pre><code>&lt;!-- a --&gt;</code></pre>"),
        ("[a](JavaScript:x) [b](java&#9;script:x) [c](data:text/html,x)", "<p>a b c</p>"),
        ("[a](//example.org/x)", "<p>a</p>"),
        ("[a](HTTPS://example.org)", r#"<p><a href="HTTPS://example.org">a</a></p>"#),
        ("[a](b.html#c:d)", r#"<p><a href="b.html#c:d">a</a></p>"#),
        ("![a](https://example.org/a)", r#"<p><a href="https://example.org/a">a</a></p>"#),
        ("![](a.png)", r#"<p><a href="a.png">a.png</a></p>"#),
        ("[![a](a.png)](b.html)", r#"<p><a href="b.html">a</a></p>"#),
        ("![a](data:image/png,x)", r#"<p><img src="data:image/png,x" alt="a" /></p>"#),
        ("\u{FEFF}# a\r\n#### b\r\n# c", "<h2>a</h2><h3>b</h3><h2>c</h2>"),
    ] {
        assert_eq!(prose(markdown), html, "{markdown}");
    }
}

#[test]
fn a_page_past_the_limit_is_refused() {
    let template = format!("{STYLE}{SCRIPT}");
    for prose in ["a".repeat(MAX_BYTES + 1), "&".repeat(MAX_BYTES / 4)] {
        let error = publish(&elo(), &Options { prose, ..Options::default() }, &template);
        assert!(error.unwrap_err().to_string().contains("limit of 1 MB"));
    }
}

#[test]
fn control_characters_are_shown_and_not_obeyed() {
    let source = elo().source().replacen("name = ", "name = \"\\u001b[2J\u{9b}\\u202E\" #", 1);
    let options = Options {
        title: "a\u{7}".into(),
        prose: "b\u{1b} &#27;".into(),
        audit: true,
        ..Options::default()
    };
    let page = page(&Rule::parse(&source).unwrap(), &options);
    assert!(!page.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202E}'));
    assert!(page.contains("␛[2J") && page.contains("a␇") && page.contains("b␛ ␛"));
}
