// The built site, wherever it is put and whatever the network does.

import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serviceWorker } from "../build/site.mjs";
import { DIST, expect, FILE_URL, readSite, SITE_PATH, storedOffline, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const GAME = "#/calc?rule=thuai4&ratings=300,300&scores=250,150&lang=en";

/** Loads the page afresh, even if only the fragment differs, and checks that it calculates. */
async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url + GAME);
  await expect(page.getByTestId("new-0")).toHaveText("303");
}

/** The built site with a mark on its page, and only the files that it `keeps`. */
async function nextRelease(keeps = () => true) {
  const files = new Map([...(await readSite())].filter(([name]) => keeps(name)));
  files.delete("sw.js");
  files.set("index.html", files.get("index.html").replace("<html", '<html data-release="next"'));
  return files.set("sw.js", await serviceWorker(files));
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("runs under a sub-path, with or without index.html", async ({ page }) => {
  await visit(page, "index.html");
  await visit(page, "./");
});

test("runs from file://", async ({ page }) => {
  await visit(page, FILE_URL);
});

test("index.html runs when copied alone", async ({ page }, testInfo) => {
  const copy = testInfo.outputPath("天梯 copy.html");
  await copyFile(join(DIST, "index.html"), copy);
  await visit(page, pathToFileURL(copy).href);
});

for (const state of ["down", "stalled", "broken"]) {
  test(`after one visit, runs while the host is ${state}`, async ({ page, host }) => {
    await visit(page, "./");
    await storedOffline(page);
    host.state = state;
    // Not the address of the first visit, so that the HTTP cache cannot be what answers.
    await visit(page, "index.html?from=chat");
  });
}

const status = (page) => page.getByTestId("offline");
const isView = (name) => name.includes("assets/");

test("once it says that it is ready, every view is there, and little else was fetched", async ({
  page,
  host,
}) => {
  await visit(page, "./");
  await expect(status(page)).toHaveText("Ready for use offline.");
  const others = host.asked
    .filter((path) => !isView(path))
    .map((path) => path.slice(SITE_PATH.length));
  expect(others.filter((name) => !/^(index.html|sw.js|icon.svg|manifest.*|)$/.test(name))).toEqual(
    [],
  );

  host.state = "down";
  for (const [name, text] of [...(await readSite())].filter(([name]) => isView(name))) {
    const size = await page.evaluate(
      async (url) => (await (await fetch(url, { cache: "no-store" })).blob()).size,
      name,
    );
    expect(size, name).toBe(Buffer.byteLength(text));
  }
});

test("it is not called ready if a view could not be stored", async ({ page, host }) => {
  const files = await readSite();
  files.delete([...files.keys()].find(isView));
  host.publish(SITE_PATH, files);
  await visit(page, "./");
  await expect(status(page)).toHaveText("Not stored for use offline.");
});

test("a reader who saves data is sent the other views only on asking", async ({ page, host }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
  await visit(page, "./");
  await expect(status(page)).toContainText("To save data");
  expect(host.asked.filter(isView)).toEqual([]);
  await page.getByRole("button", { name: "Store every view" }).click();
  await expect(status(page)).toHaveText("Ready for use offline.");

  host.state = "down";
  await visit(page, "./?from=chat");
  await page.getByRole("link", { name: "Ranks" }).click();
  await expect(page.getByTestId("games-per-change")).toHaveText("42.3479");
});

test("a tab left open across a release still loads its other views", async ({
  page,
  context,
  host,
}) => {
  await visit(page, "./");
  await storedOffline(page);
  const [old] = await cacheNames(page);
  host.publish(SITE_PATH, await nextRelease((name) => !isView(name)));
  const later = await context.newPage();
  await visit(later, "./");
  await later.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => cacheNames(later)).toEqual([old, expect.any(String)]);

  await page.getByRole("link", { name: "Ranks" }).click();
  await expect(page.getByTestId("games-per-change")).toHaveText("42.3479");
});

test.describe("with nothing stored", () => {
  test.use({ serviceWorkers: "block" });

  test("a view that has gone offers a reload, which keeps the game", async ({
    page,
    host,
    expectedErrors,
  }) => {
    expectedErrors.push(/404/);
    await visit(page, "./");
    host.publish(SITE_PATH, await nextRelease((name) => !isView(name)));
    await page.getByRole("link", { name: "Ranks" }).click();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    host.publish(SITE_PATH, await readSite());
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByTestId("games-per-change")).toHaveText("42.3479");
    await page.getByRole("link", { name: "Calculator" }).click();
    await expect(page.getByTestId("new-0")).toHaveText("303");
  });
});

test("runs offline from a host that redirects index.html", async ({ page, host }) => {
  host.tidyUrls = true;
  await visit(page, "./");
  await storedOffline(page);
  await visit(page, "index.html");
  host.state = "down";
  await visit(page, "./?from=chat");
});

test("a new release shows at once, and replaces the stored one", async ({ page, host }) => {
  await visit(page, "index.html");
  await storedOffline(page);
  const [old] = await cacheNames(page);

  host.publish(SITE_PATH, await nextRelease());
  await visit(page, "index.html");
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
  await expect.poll(() => cacheNames(page)).not.toContain(old);
  expect(await cacheNames(page)).toHaveLength(1);

  host.state = "down";
  await visit(page, "./");
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
});

test("a release leaves other apps and other copies alone", async ({ page, host }) => {
  const nested = host.publish(`${SITE_PATH}2024/`, await readSite());
  await visit(page, "./");
  await storedOffline(page);
  const [old] = await cacheNames(page);
  await page.evaluate(() => caches.open("another app"));
  await visit(page, nested);
  await storedOffline(page);

  host.publish(SITE_PATH, await nextRelease());
  await visit(page, "./");
  await expect.poll(() => cacheNames(page)).not.toContain(old);
  expect(await cacheNames(page)).toContain("another app");

  host.state = "down";
  await visit(page, `${nested}?from=chat`);
  await expect(page.locator("html")).not.toHaveAttribute("data-release");
});
