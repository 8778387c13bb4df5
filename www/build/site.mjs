// Makes the files of the site, in memory.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { styleSheet } from "./assets.mjs";
import { bundleOne, Contents, WWW } from "./bundle.mjs";
import { notices } from "./notices.mjs";
import { fillPage } from "./page.mjs";
import { rulePages } from "./rules.mjs";
import { buildScripts } from "./script.mjs";

const MANIFEST = {
  name: "ladderlab",
  start_url: ".",
  display: "standalone",
  icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
};

/**
 * Returns each file by its path in the site, after the files it refers to.
 * @param {string} source The folder with index.html, icon.svg, main.ts and styles/main.css.
 * @param {{ documents?: import("./rules.mjs").RuleDocument[], contents?: Contents }} options
 */
export async function buildSite(source, { documents = [], contents = new Contents() } = {}) {
  const [template, icon, style, { runtime, files }] = await Promise.all([
    readFile(join(source, "index.html"), "utf8"),
    readFile(join(source, "icon.svg"), "utf8"),
    styleSheet(join(source, "styles/main.css"), contents),
    buildScripts(join(source, "main.ts"), contents),
  ]);
  // The byte order mark settles the encoding, whatever the host says.
  files.set("third-party-notices.txt", `\ufeff${await notices(contents.inputs)}`);
  files.set("icon.svg", icon);
  files.set("manifest.webmanifest", JSON.stringify(MANIFEST));
  for (const page of rulePages(documents, { style, script: runtime })) files.set(...page);
  files.set("index.html", fillPage(template, { style, script: runtime, icon }));
  return files.set("sw.js", await serviceWorker(files));
}

/**
 * A worker whose text changes with any of the files, which is how browsers notice a release.
 * @param {Map<string, string>} files
 */
export function serviceWorker(files) {
  const digest = createHash("sha256").update(JSON.stringify([...files]));
  const release = {
    version: digest.digest("hex").slice(0, 16),
    files: [...files.keys()].filter((name) => name !== "index.html"),
  };
  return bundleOne({
    entryPoints: [join(WWW, "src/platform/service-worker/main.ts")],
    format: "iife",
    define: { RELEASE: JSON.stringify(release) },
  });
}
