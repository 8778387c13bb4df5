//! The document as a whole: its head, and its sections in order.

use ladderlab_rating::Rule;
use ladderlab_text::{Lang, typed::printable};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    Options, audit, examples,
    parts::{section, with_code},
    prose, scoring,
    template::Template,
    values,
};

/// Nothing may be fetched or sent.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; \
    style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

pub(crate) fn render(rule: &Rule, options: &Options, template: &Template) -> Markup {
    let lang = options.lang;
    let name = rule.name().get(lang);
    let title = printable(options.title.trim());
    let title = if title.is_empty() { name } else { &title };
    let fingerprint = rule.fingerprint();
    let sections = sections(rule, options);
    html! {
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
                (PreEscaped(template.style))
                style { (PreEscaped(include_str!("document.css"))) }
            }
            body.ladderlab.published {
                header {
                    h1 { (title) }
                    p.hint {
                        @if title != name { (name) " · " }
                        (lang.pick("Fingerprint ", "指纹 ")) code { (fingerprint) }
                    }
                    @if let Some(about) = rule.about() { p.lead { (with_code(about.get(lang))) } }
                    nav.links aria-label=(lang.pick("Contents", "目录")) {
                        @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } }
                    }
                }
                main {
                    @if !options.prose.trim().is_empty() { div.prose { (prose::render(&options.prose)) } }
                    @for (id, heading, body) in &sections { (section(id, heading, body)) }
                }
                (PreEscaped(template.script))
            }
        }
    }
}

/// Each section's id, heading and body.
fn sections(rule: &Rule, options: &Options) -> Vec<(&'static str, &'static str, Markup)> {
    let lang = options.lang;
    let formulas = rule.formulas(lang);
    let mut sections = Vec::new();
    let mut add = |id, en, zh, body| sections.push((id, lang.pick(en, zh), body));
    add("scoring", "How a game is scored", "如何计分", scoring::in_words(rule, &formulas, lang));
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
    add("calculator", "Calculator", "计算器", calculator(rule, lang));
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
                (lang.pick("The calculator and its heatmap need JavaScript.", "计算器和热力图需要启用 JavaScript。"))
            }
        }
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
