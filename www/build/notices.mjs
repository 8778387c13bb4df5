// The licence notices of all that a build bundles, gathered from the packages' own files.

import { readdir, readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { WWW } from "./bundle.mjs";

/** @typedef {{ name: string, license: string, authors: string[], folder: string }} Package */

const MIT = /Permission is hereby granted, free of charge[\s\S]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./;
const COPYRIGHT = /^\s*(?:Copyright (?!notice|and|license|holder|owner)|©).*$/gim;
/** A comment that bundlers are asked to keep. A package credits there what it has itself bundled. */
const BANNER = /^\/\*!([\s\S]*?)\*\//;

/** @param {string} path */
const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));

/**
 * The npm package that a bundled file is from, or the crates in it if it is a WebAssembly module.
 * @param {string} path
 * @returns {Promise<Package[]>}
 */
async function packagesIn(path) {
  // `cargo xtask build` lists these beside the module.
  if (path.endsWith("_bg.wasm")) return readJson(path.replace("_bg.wasm", ".crates.json"));
  const [folder] = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [];
  if (!folder) return [];
  const { name, license, author } = await readJson(join(folder, "package.json"));
  const banner = BANNER.exec(await readFile(path, "utf8"))?.[1]?.match(/\w.*/g) ?? [];
  return [{ name, license, authors: [author?.name ?? author ?? [], banner].flat(), folder }];
}

/**
 * A package's credits, and its terms. Given a choice, we take MIT's, and any before Apache's.
 * @param {Package} it
 * @param {string} mit
 */
async function noticeOf({ name, license, authors, folder }, mit) {
  const names = (folder ? await readdir(folder) : []).filter((n) =>
    /^(licen[sc]e|copying)/i.test(n),
  );
  const texts = await Promise.all(names.sort().map((n) => readFile(join(folder, n), "utf8")));
  const isMit = /\bMIT\b/.test(license) && !/\bAND\b/.test(license);
  const mayLeaveApache = /OR Apache-2|Apache-2.0 OR/.test(license);
  const chosen = texts.filter((text) =>
    isMit ? MIT.test(text) : !(mayLeaveApache && /^\s*Apache License/.test(text)),
  );
  if (!isMit && chosen.length === 0) throw new Error(`${name} (${license}) has no licence file`);
  const whole = chosen.join("\n\n").replaceAll("\r", "");
  const lines = whole.match(COPYRIGHT)?.filter((line) => !/[[{]yyyy/.test(line)) ?? [];
  const credits = new Set((lines.length > 0 ? lines : authors).map((line) => line.trim()));
  const terms = isMit
    ? mit
    : whole
        .replace(COPYRIGHT, "")
        .replace(/\n{3,}/g, "\n\n")
        .trim();
  return { credits: [...credits].map((line) => line.replace(/\s*<\S+@\S+>/g, "")), terms };
}

/**
 * The notices for a bundle of these files. Packages with the same terms share one copy of them.
 * @param {Iterable<string>} inputs
 */
export async function notices(inputs) {
  const paths = [...inputs].map((path) => resolve(WWW, path)).sort();
  const own = { name: "ladderlab", license: "MIT", authors: [], folder: join(WWW, "..") };
  const packages = [own, ...(await Promise.all(paths.map(packagesIn))).flat()];
  const mit = MIT.exec(await readFile(join(own.folder, "LICENSE"), "utf8"))?.[0] ?? "";

  /** @type {Map<string, Map<string, Set<string>>>} The names for each credit, for each terms. */
  const groups = new Map();
  for (const it of new Map(packages.map((it) => [basename(it.folder) + it.name, it])).values()) {
    const { credits, terms } = await noticeOf(it, mit);
    const credit = credits.map((line) => `\n  ${line}`).join("");
    const group = groups.get(terms) ?? new Map();
    groups.set(terms, group.set(credit, (group.get(credit) ?? new Set()).add(it.name)));
  }
  const sections = [...groups].map(([terms, group]) => {
    const users = [...group].map(([credit, names]) => [...names].join(", ") + credit);
    return `${users.join("\n")}\n\n${terms}\n`;
  });
  return ["Licence notices. Each list of software is followed by its terms.\n", ...sections].join(
    "\n----\n\n",
  );
}

/**
 * The same, as a comment for a script.
 * @param {Iterable<string>} inputs
 */
export async function noticeComment(inputs) {
  const text = (await notices(inputs)).replaceAll("*/", "* /").replace(/<(?=[/!])/g, "< ");
  return `/*! ${text}*/\n`;
}
