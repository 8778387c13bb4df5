// A smoke test in the system's Firefox, which Playwright cannot drive. A page of frames reads the
// site and a published page, and posts what it finds.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { command, DIST, expect, readSite, test } from "./support.js";

const FIREFOX = ["firefox-esr", "firefox"].find(
  (name) => spawnSync(name, ["--version"]).status === 0,
);

/** Each page, the test id to read in it, and what that should say. */
const CHECKS = [
  ["index.html#/calc?rule=thuai4&ratings=300,300&scores=250,150", "new-0", "303"],
  ["index.html#/ranks", "games-per-change", "42.3479"],
  ["index.html#/workbench?rule=thuai4&lang=en", "audit-tally", "2 of 8 checks fail. 6 proved."],
  ["published.html", "change-0", "+256"],
];

async function readFrames(checks) {
  const found = [];
  for (const [src, id] of checks) {
    const frame = document.body.appendChild(
      Object.assign(document.createElement("iframe"), { src }),
    );
    const read = () => {
      const root =
        frame.contentDocument.querySelector("ladder-calculator")?.shadowRoot ??
        frame.contentDocument;
      const drawn = root.querySelector("canvas[width]");
      return drawn && root.querySelector(`[data-testid=${id}]`)?.textContent;
    };
    while (!read()) await new Promise((resolve) => setTimeout(resolve, 100));
    found.push(read());
  }
  await fetch("found", { method: "POST", body: JSON.stringify(found) });
}

test("the site and a published page run in Firefox", async () => {
  test.skip(!FIREFOX && !process.env.CI, "Firefox is not on PATH");
  test.slow();
  const files = await readSite();
  files.set("published.html", command("publish --rule thuai4 -o - --template", DIST));
  files.set("smoke.html", `<body><script>(${readFrames})(${JSON.stringify(CHECKS)})</script>`);

  const server = createServer(async (request, response) => {
    const name = request.url.slice(1);
    if (name === "found") server.emit("found", JSON.parse(await text(request)));
    response.setHeader("content-type", name.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const profile = test.info().outputPath("profile");
  await mkdir(profile);
  const url = `http://127.0.0.1:${server.address().port}/smoke.html`;
  const firefox = spawn(FIREFOX, ["--headless", "--no-remote", "--profile", profile, url], {
    stdio: "ignore",
  });
  try {
    const [found] = await once(server, "found", { signal: AbortSignal.timeout(120_000) });
    expect(found).toEqual(CHECKS.map((check) => check[2]));
  } finally {
    firefox.kill();
    server.close();
    server.closeAllConnections();
  }
});
