//! The document as a whole: its head, and its sections in order.

use ladderlab_rating::Rule;
use ladderlab_text::{Lang, typed::printable};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    Extras, Options, audit, examples, map,
    parts::{section, with_code},
    prose, revision, scoring, season,
    template::Template,
    values,
};

/// Nothing may be fetched or sent.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; \
    style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

/// The part of the site's styles that a document cannot do without.
const BASE_STYLES: [&str; 2] =
    [include_str!("../assets/base.css"), include_str!("../assets/controls.css")];

/// The document, and how many of its bytes are a season's.
pub(crate) fn render(
    rule: &Rule,
    options: &Options,
    extras: Extras,
    template: Option<&Template>,
) -> (String, usize) {
    let (lang, is_live) = (options.lang, template.is_some());
    let name = rule.name().get(lang);
    let title = printable(options.title.trim());
    let title = if title.is_empty() { name } else { &title };
    let [standings, moves, scripts] = extras.season.map_or_else(Default::default, |it| {
        let moves = html! { @if !it.moves.is_empty() { (revision::teams(&it.moves, lang)) } };
        [season::body(rule, it, lang, is_live), moves, season::scripts(rule, it)]
    });
    let changes = extras.previous.map(|previous| {
        let body = html! { (revision::rules(rule, previous, lang)) (moves) };
        ("changes", lang.pick("What changes", "规则的变化"), body)
    });
    let sections: Vec<_> =
        changes.into_iter().chain(sections(rule, options, extras, is_live)).collect();
    let page = html! {
        (DOCTYPE)
        html lang=(lang.pick("en", "zh-Hans")) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="generator" content={ "ladderlab " (env!("CARGO_PKG_VERSION")) };
                title { (title) }
                link rel="icon" href="data:,";
                @if let Some(template) = template { (PreEscaped(template.style)) }
                style {
                    @for sheet in BASE_STYLES.into_iter().filter(|_| !is_live) { (PreEscaped(sheet)) }
                    (PreEscaped(include_str!("../assets/document.css")))
                    @if extras.season.is_some() { (PreEscaped(include_str!("../assets/season.css"))) }
                }
            }
            body.ladderlab.published {
                header {
                    h1 { (title) }
                    (introduction(rule, title != name, extras, lang))
                    nav.links aria-label=(lang.pick("Contents", "目录")) {
                        @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } }
                    }
                }
                main {
                    @if !options.prose.trim().is_empty() { div.prose { (prose::render(&options.prose)) } }
                    (standings)
                    @for (id, heading, body) in &sections { (section(id, heading, body)) }
                }
                @if let Some(template) = template { (PreEscaped(template.script)) }
                (scripts)
            }
        }
    };
    (page.into_string(), [standings, moves, scripts].iter().map(|part| part.0.len()).sum())
}

fn introduction(rule: &Rule, names_rule: bool, extras: Extras, lang: Lang) -> Markup {
    html! {
        @if let Some(season) = extras.season {
            (season::summary(season, lang))
            p.hint {
                @if names_rule { (rule.name().get(lang)) " · " }
                span.span { (lang.pick("Rule's fingerprint ", "规则指纹 ")) code { (rule.fingerprint()) } } " · "
                span.span { (lang.pick("Log's fingerprint ", "记录指纹 ")) code { (season.fingerprint) } }
            }
        } @else {
            p.hint {
                @if names_rule { (rule.name().get(lang)) " · " }
                (lang.pick("Fingerprint ", "指纹 ")) code { (rule.fingerprint()) }
            }
            (about(rule, lang))
        }
    }
}

fn about(rule: &Rule, lang: Lang) -> Markup {
    html! { @if let Some(about) = rule.about() { p.lead { (with_code(about.get(lang))) } } }
}

/// The id, heading and body of each section on the rule itself.
fn sections(
    rule: &Rule,
    options: &Options,
    extras: Extras,
    is_live: bool,
) -> Vec<(&'static str, &'static str, Markup)> {
    let lang = options.lang;
    let formulas = rule.formulas(lang);
    let mut sections = Vec::new();
    let mut add = |id, en, zh, body| sections.push((id, lang.pick(en, zh), body));
    let scoring = html! {
        @if extras.season.is_some() { (about(rule, lang)) }
        (scoring::in_words(rule, &formulas, lang))
    };
    add("scoring", "How a game is scored", "如何计分", scoring);
    add("formulas", "Formulas", "公式", scoring::formulas(rule, &formulas, lang));
    if !rule.params().is_empty() {
        add("parameters", "Parameters", "参数", values::parameters(rule, lang));
    }
    if !rule.states().is_empty() {
        add("state", "State", "状态", values::states(rule, lang));
    }
    let inputs: Vec<_> = rule.variables().iter().filter(|it| !it.is_per_team()).collect();
    if !inputs.is_empty() {
        add("inputs", "Game inputs", "比赛输入", values::game_inputs(&inputs, lang));
    }
    if !rule.tables().is_empty() {
        add("tables", "Tables", "查表", values::tables(rule, lang));
    }
    add("examples", "Worked examples", "算例", examples::render(rule, &formulas, lang));
    if is_live {
        add("calculator", "Calculator and heatmap", "计算器与热力图", calculator(rule, lang));
    } else {
        add("calculator", "Heatmap", "热力图", map::render(rule, None, lang));
    }
    if options.audit {
        add("audit", "Audit", "审计", audit::render(rule, lang));
    }
    add("file", "Rule file", "规则文件", file(rule, lang));
    sections
}

fn calculator(rule: &Rule, lang: Lang) -> Markup {
    html! {
        ladder-calculator rule=(rule.token()) {
            p.hint {
                span lang="en" { "The calculator needs JavaScript and a recent browser. " }
                span lang="zh-Hans" { "计算器需要启用 JavaScript，并使用较新的浏览器。" }
            }
        }
        (map::render(rule, None, lang))
    }
}

fn file(rule: &Rule, lang: Lang) -> Markup {
    let source = rule.origin().and_then(|origin| origin.source.as_ref());
    html! {
        p {
            (lang.pick(
                "The formulas and figures here were generated from one rule file. Server code exported from it is headed by the same fingerprint: ",
                "本页的公式和数字都由同一个规则文件生成。由它导出的服务器代码，开头带有相同的指纹：",
            ))
            code { (rule.fingerprint()) }
        }
        @if let Some(source) = source { p.hint { (lang.pick("Source: ", "出处：")) (source.get(lang)) } }
        details.card {
            summary { (lang.pick("Show the file", "查看文件")) }
            pre { code { (printable(rule.source())) } }
        }
    }
}
