// The site's page for each built-in rule: the document that `publish` makes, with its script and
// styles in files that all of the pages share.

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { load } from "cheerio";
import { WWW } from "./bundle.mjs";
import { replaceFile } from "./files.mjs";

const RULES = join(WWW, "../crates/rating/rules");
const STYLE = '<style id="ladderlab-style"></style>';
const SCRIPT = '<script id="ladderlab-runtime"></script>';
const LANGS = /** @type {const} */ (["en", "zh"]);

/** @typedef {{ id: string, lang: "en" | "zh", html: string }} RuleDocument */

/**
 * Each built-in rule's document in each language. Audits take a while, so the last result is kept.
 * @param {boolean} audit
 * @returns {Promise<RuleDocument[]>}
 */
export async function ruleDocuments(audit) {
  const module = await readFile(join(WWW, "generated/workbench_bg.wasm"));
  const names = (await readdir(RULES)).filter((name) => name.endsWith(".toml")).sort();
  const sources = await Promise.all(names.map((name) => readFile(join(RULES, name), "utf8")));
  const inputs = JSON.stringify([names, sources, STYLE, SCRIPT]);
  const key = createHash("sha256").update(module).update(inputs).digest("hex");
  const kept = join(WWW, `node_modules/.cache/ladderlab/rules${audit ? "-audited" : ""}.json`);
  const last = await readFile(kept, "utf8").then(JSON.parse, () => undefined);
  if (last?.key === key) return last.documents;

  if (audit) console.log("Auditing the built-in rules for their pages");
  const workbench = await import(pathToFileURL(join(WWW, "generated/workbench.js")).href);
  workbench.initSync({ module });
  const documents = names.flatMap((name, i) =>
    LANGS.map((lang) => ({
      id: basename(name, ".toml"),
      lang,
      html: workbench.publish(sources[i], { lang, audit }, STYLE + SCRIPT),
    })),
  );
  await replaceFile(kept, JSON.stringify({ key, documents }));
  return documents;
}

/**
 * The files of dist/rules, the shared ones first.
 * @param {RuleDocument[]} documents
 * @param {{ style: string, script: string }} shared
 * @returns {[name: string, contents: string][]}
 */
export function rulePages(documents, { style, script }) {
  if (documents.length === 0) return [];
  return [
    ["rules/site.css", style],
    ["rules/site.js", script],
    ...documents.map(
      (document) => /** @type {[string, string]} */ ([`rules/${file(document)}`, link(document)]),
    ),
    ["rules/index.html", index(documents)],
  ];
}

/**
 * A list of the pages that needs no script, for browsers that cannot run the site.
 * @param {RuleDocument[]} documents
 */
function index(documents) {
  const $ = load(`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Rules · 规则 · ladderlab</title>
    <link rel="icon" href="../icon.svg"><link rel="stylesheet" href="site.css">
    <body class="ladderlab"><main class="rule-index stack">
    <h1>Rules · <span lang="zh-Hans">规则</span></h1><ul></ul>
    <p><a href="../index.html">Calculator · <span lang="zh-Hans">计算器</span></a></p></main>`);
  const ids = [...new Set(documents.map(({ id }) => id))];
  for (const id of ids.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const links = documents
      .filter((document) => document.id === id)
      .map((document) => {
        const page = load(document.html);
        const lang = page("html").attr("lang") ?? "";
        return $("<a>")
          .attr({ href: file(document), lang })
          .text(page("h1").first().text());
      });
    $("ul").append($("<li>").append(...links));
  }
  return $.html();
}

/** @param {{ id: string, lang: string }} document */
function file({ id, lang }) {
  return `${id}${lang === "zh" ? ".zh" : ""}.html`;
}

/** @param {RuleDocument} document */
function link({ id, lang, html }) {
  const [label, back, other, tag, name] =
    lang === "zh"
      ? /** @type {const} */ (["网站", "返回计算器", "en", "en", "English"])
      : /** @type {const} */ (["Site", "Back to the calculator", "zh", "zh-Hans", "中文"]);
  const $ = load(html);
  /** @param {string} selector */
  const one = (selector) => {
    if ($(selector).length !== 1) throw new Error(`the page of ${id} has no one ${selector}`);
    return $(selector);
  };
  one("#ladderlab-style").replaceWith('<link rel="stylesheet" href="site.css">');
  one("#ladderlab-runtime").replaceWith('<script src="site.js" defer></script>');
  one("link[rel=icon]").attr("href", "../icon.svg");
  one("meta[http-equiv=Content-Security-Policy]").attr("content", (_, policy) =>
    policy
      .replace("script-src 'unsafe-inline'", "script-src")
      .replace(/(script|style|img)-src/g, "$& 'self' file:"),
  );
  $('<nav class="toolbar">')
    .attr("aria-label", label)
    .append(
      $("<a>").attr("href", `../index.html#/calc?rule=${id}&lang=${lang}`).text(`← ${back}`),
      $("<a>")
        .attr({ href: file({ id, lang: other }), lang: tag, hreflang: tag })
        .text(name),
    )
    .prependTo(one("header"));
  return $.html();
}
