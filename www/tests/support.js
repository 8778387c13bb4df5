// Fixtures for the browser tests. Import `test` and `expect` from here: `page.goto("#/calc")` then
// opens the built site under a sub-path, and the test fails on any uncaught error, console error or
// request to another origin.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.LADDERLAB_DIST || "dist");
/** The built page as a file:// URL. */
export const FILE_URL = pathToFileURL(join(DIST, "index.html")).href;

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
};

const BROWSERS = ["chromium-headless-shell", "google-chrome", "chromium"];

/** The browser that xtask chose, else one on PATH, else none, which means Playwright's own. */
export function findBrowser() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => BROWSERS.map((name) => join(folder, name)));
  return process.env.LADDERLAB_BROWSER || onPath.find(existsSync);
}

/** What the command prints. `line` is split at its spaces, and `more` arguments are not. */
export function command(line, ...more) {
  const built = process.env.LADDERLAB_COMMAND;
  const [program, ...first] = built
    ? [built]
    : "cargo run --quiet --package ladderlab --".split(" ");
  return execFileSync(program, [...first, ...line.split(" "), ...more], { encoding: "utf8" });
}

/** The text of each built file, by its path in the site. */
export async function readSite() {
  const files = new Map();
  for (const entry of await readdir(DIST, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    files.set(relative(DIST, path).replaceAll(sep, "/"), await readFile(path, "utf8"));
  }
  return files;
}

/** A static host on loopback that, like GitHub Pages, lets browsers cache for ten minutes. */
class Host {
  /** "up", "down" (drops connections), "stalled" (never answers) or "broken" (answers 503). */
  state = "up";
  /** Whether index.html redirects to its folder, as on some hosts. */
  tidyUrls = false;
  /** More headers for every file. */
  headers = {};
  /** The path of each request so far. */
  asked = [];
  #sites = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((listening) => this.#server.listen(0, "127.0.0.1", listening));
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Puts files under a path such as "/a/b/", in place of what was there, and returns its URL. */
  publish(path, files) {
    this.#sites.set(path, files);
    return this.origin + path;
  }

  #answer(request, response) {
    if (this.state === "stalled") return;
    if (this.state === "down") return request.socket.destroy();
    if (this.state === "broken") return response.writeHead(503).end();
    const { pathname } = new URL(request.url, this.origin);
    this.asked.push(pathname);
    if (this.tidyUrls && pathname.endsWith("/index.html")) {
      return response.writeHead(308, { location: "./" }).end();
    }
    for (const [path, files] of this.#sites) {
      const name = pathname.slice(path.length) || "index.html";
      if (!pathname.startsWith(path) || !files.has(name)) continue;
      const type = MEDIA_TYPES[extname(name)];
      if (!type) throw new Error(`the host has no media type for ${name}`);
      response.writeHead(200, {
        "content-type": type,
        "cache-control": "max-age=600",
        ...this.headers,
      });
      return response.end(files.get(name));
    }
    response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
  }
}

export const SITE_PATH = "/contest/ladderlab/";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },

  baseURL: async ({ host }, use) => use(host.publish(SITE_PATH, await readSite())),

  /** Push a regular expression here for each error that the test causes on purpose. */
  expectedErrors: [
    async ({ context, host }, use) => {
      const problems = [];
      context.on("weberror", (event) => problems.push(`uncaught: ${event.error().stack}`));
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        problems.push(`console: ${message.text()} (${message.location().url})`);
      });
      context.on("request", (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol.startsWith("http") && origin !== host.origin)
          problems.push(`request: ${href}`);
      });
      const expected = [];
      await use(expected);
      const unexpected = problems.filter((text) => !expected.some((error) => error.test(text)));
      expect(unexpected, "errors, and requests to other origins").toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the site is stored for use with the network off. */
export function storedOffline(page) {
  return page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL === new URL("sw.js", location).href;
  });
}
