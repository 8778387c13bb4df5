// Lists what a built script, style sheet or WebAssembly module asks of a browser, as entries of MDN's
// compatibility data.

import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Entry */
/**
 * Each feature by name, with the entries that the name may mean. A script does not say on what it
 * calls a method, so one entry that is old enough will do.
 * @typedef {Map<string, Entry[]>} Features
 */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {Entry | undefined} entry @returns {[string, Entry][]} */
const children = (entry) =>
  /** @type {[string, Entry][]} */ (Object.entries(entry ?? {})).filter(([key]) => key[0] !== "_");

/** @param {Features} features @param {string} name @param {Entry | undefined} entry */
function add(features, name, entry) {
  if (entry?.__compat) features.set(name, [...(features.get(name) ?? []), entry]);
}

/** Globals as `Name`, their static members as `Name.member`, and all other members as `.member`. */
const SCRIPT_NAMES = /** @type {Features} */ (new Map());
for (const [owner, entry] of [data.javascript.builtins, data.api].flatMap(children)) {
  add(SCRIPT_NAMES, owner, entry);
  for (const [key, member] of children(entry)) {
    const name = key.replace(/_static$/, "");
    for (const spelling of [`${owner}.${name}`, `.${name}`]) add(SCRIPT_NAMES, spelling, member);
    if (owner === "Window") add(SCRIPT_NAMES, name, member);
  }
}

/**
 * The globals that a script names and the methods that it calls. Syntax is esbuild's to lower.
 * @param {string} script
 */
export function inScript(script) {
  /** @type {Set<string>} */
  const names = new Set();
  full(parse(script, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
    if (node.type === "Identifier" && node.name.length > 3) names.add(node.name);
    const member = node.type === "CallExpression" ? node.callee : node;
    if (member.type !== "MemberExpression" || member.computed) return;
    if (member.property.type !== "Identifier") return;
    const owner = member.object.type === "Identifier" ? member.object.name : "";
    const whole = `${owner === "navigator" ? "Navigator" : owner}.${member.property.name}`;
    if (owner && SCRIPT_NAMES.has(whole)) names.add(whole);
    else if (member !== node) names.add(`.${member.property.name}`);
  });
  return new Map([...SCRIPT_NAMES].filter(([name]) => names.has(name)));
}

/** Functions and units, which the data files under the type that has them. */
const CSS_TYPES = /** @type {Features} */ (new Map());
for (const [name, entry] of children(data.css.types)) {
  for (const type of [[name, entry], ...children(entry)]) {
    add(CSS_TYPES, .../** @type {[string, Entry]} */ (type));
  }
}
/** @type {[RegExp, string][]} */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

/**
 * The properties, keywords, selectors, at-rules, functions and units of a style sheet.
 * @param {string} sheet
 */
export function inStyles(sheet) {
  /** @type {Features} */
  const features = new Map();
  const { properties, selectors, "at-rules": atRules } = data.css;
  css.walk(css.parse(sheet, { parseCustomProperty: true }), function (node) {
    const property = this.declaration?.property ?? "";
    if (node.type === "Declaration") add(features, node.property, properties?.[node.property]);
    else if (node.type === "Atrule") add(features, `@${node.name}`, atRules?.[node.name]);
    else if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      add(features, `:${node.name}`, selectors?.[node.name]);
    } else if (node.type === "Identifier") {
      add(features, `${property}: ${node.name}`, properties?.[property]?.[node.name]);
    } else if (node.type === "Function") {
      add(features, `${node.name}()`, CSS_TYPES.get(node.name)?.[0]);
    } else if (node.type === "Dimension") {
      const family = UNITS.find(([pattern]) => pattern.test(node.unit))?.[1];
      add(features, node.unit, data.css.types?.length?.[family ?? node.unit]);
    }
  });
  return features;
}

/** The compiler's names for extensions, and the data's. */
const EXTENSIONS = new Map([
  ["bulk-memory", "bulk-memory-operations"],
  ["bulk-memory-opt", "bulk-memory-operations"],
  ["call-indirect-overlong", "reference-types"],
  ["multivalue", "multi-value"],
  // The data has no entry for this, which came to every browser before these did.
  ["mutable-globals", "bulk-memory-operations"],
  ["nontrapping-fptoint", "non-trapping-float-to-int-conversions"],
  ["sign-ext", "sign-extension-operations"],
  ["simd128", "fixed-width-SIMD"],
]);

/**
 * The extensions that a module declares in its `target_features` section.
 * @param {Uint8Array} bytes
 */
export function inModule(bytes) {
  const { Module } = Reflect.get(globalThis, "WebAssembly");
  const [section] = Module.customSections(new Module(bytes), "target_features");
  if (!section) throw new Error("a WebAssembly module does not declare its features");
  /** @type {Features} */
  const features = new Map();
  for (const [name] of Buffer.from(section)
    .toString("latin1")
    .matchAll(/(?<=\+.)[\w-]+/gs)) {
    const entry = data.webassembly[EXTENSIONS.get(name) ?? name];
    if (!entry) throw new Error(`the WebAssembly extension ${name} is not in the data`);
    add(features, `WebAssembly ${name}`, entry);
  }
  return features;
}
