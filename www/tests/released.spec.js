// The addresses of the first release, and what its users stored.
// Frozen at 5feddb0; never edit, add new files instead.

import { readFile } from "node:fs/promises";
import { expect, test } from "./support.js";

const fixture = (name) => readFile(new URL(`compatibility/${name}`, import.meta.url), "utf8");
const changes = (page) => page.getByTestId(/^change-\d+$/);

/** Waits until the page's fields hold all of `values`. Labels are prose, and may be reworded. */
function expectFields(page, ...values) {
  const held = () =>
    page
      .getByRole("textbox")
      .or(page.getByRole("combobox"))
      .evaluateAll((fields) => fields.map((field) => field.value));
  return expect.poll(held).toEqual(expect.arrayContaining(values));
}

/** Opens every folded card, since a shut one has no fields. */
async function unfold(page) {
  await expect(page.getByRole("main").locator("details").first()).toBeAttached();
  await page.locator("details").evaluateAll((cards) => {
    for (const card of cards) card.open = true;
  });
}

/** Fills `localStorage` or `sessionStorage` before each later page loads. */
function store(page, storage, entries) {
  const fill = ([storage, entries]) => {
    if (location.protocol !== "about:") Object.assign(window[storage], entries);
  };
  return page.addInitScript(fill, [storage, entries]);
}

/** Opens an address in a new document, so that nothing is left of the last one. */
async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(`index.html#/${address}`);
}

const expectPressed = (page, name) =>
  expect(page.getByRole("button", { name, pressed: true }).first()).toBeVisible();

test("links to rules that use names reserved since", async ({ page }) => {
  const [steps, params] = (await fixture("reserved-links.txt")).trim().split("\n");
  await page.goto(steps);
  await expect(changes(page)).toHaveText(["−75", "+341"]);
  await page.goto(params);
  // 20 + 264 with `pi` 38 lower, and -40 - 682 with `sum` 40 lower.
  await expect(changes(page)).toHaveText(["+246", "−682"]);
});

test("a stored draft that uses names reserved since", async ({ page }) => {
  const draft = await fixture("reserved-draft.json");
  // A later draft, which would open if the address's `draft` were ignored.
  const later = JSON.stringify({ ...JSON.parse(await fixture("draft.json")), changed: 18e11 });
  await store(page, "localStorage", {
    "ladderlab.draft.r7m2c5d8": draft,
    "ladderlab.draft.k3x9a1b2": later,
  });
  await open(page, "workbench?draft=r7m2c5d8&tool=publish");
  await expect(changes(page)).toHaveText(["+102", "−47"]);
  await expectFields(page, "Old names", "They still **work**.", JSON.parse(draft).original);
  for (const tool of ["export", "audit"]) {
    await open(page, `workbench?draft=r7m2c5d8&tool=${tool}`);
    await expectPressed(page, new RegExp(tool, "i"));
  }
});

test("the language and the theme, from a link or from storage", async ({ page }) => {
  const expectLook = async (lang, theme) => {
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${lang}`));
    await expect(changes(page).first()).toHaveCSS("color-scheme", theme);
  };
  await open(page, "calc?lang=zh&theme=dark");
  await expectLook("zh", "dark");
  await store(page, "localStorage", { "ladderlab.lang": "zh", "ladderlab.theme": "dark" });
  await open(page, "calc");
  await expectLook("zh", "dark");
  await open(page, "calc?lang=en&theme=light");
  await expectLook("en", "light");
});

test("the keys of the calculator and the gallery", async ({ page }) => {
  const game = "rule=elo&set=k:50&ratings=1234,1234&scores=0,1";
  await open(page, `calc?${game}&layer=theirs&minus=points&slice=rating&gain=17`);
  await expect(changes(page)).toHaveText(["−25", "+25"]);
  await expectFields(page, "elo", "1234", "points", "17");
  await expectPressed(page, /their|opponent/i);
  await expectPressed(page, /rating/i);

  await open(page, "calc?rule=thuai6&scores=700,300&legs=410,290,180,120&layer=mine&slice=score");
  await expectFields(page, "410", "290", "180", "120");
  await expectPressed(page, /score/i);

  await open(page, "calc?rule=thuai4&window=-50,50,-200,200&shade=winner-outgains");
  await expect(page.getByRole("button", { name: /reset/i }).first()).toBeEnabled();
  await expect(page.getByRole("button", { name: /hatch/i }).first()).toBeVisible();

  await open(page, "gallery?first=thuai7&second=thuai3&layer=sum");
  await expectFields(page, "thuai7", "thuai3");
  await expectPressed(page, /sum/i);
});

test("the keys of seasons", async ({ page }) => {
  await store(page, "sessionStorage", {
    "ladderlab.season.log": "team_a,team_b,score_a,score_b\nAsh,Birch,1,0\nBirch,Cedar,1,0",
    "ladderlab.season.starts": "Cedar 2345",
    "ladderlab.season.standings": "Top 1900\nMiddle 1500\nLow 1111",
  });
  await open(page, "seasons?tab=replay&rule=elo&second=points&team=Cedar");
  await unfold(page);
  await expectFields(page, "elo", "points", "Cedar", "Cedar 2345");

  await open(page, "seasons?tab=plan&rule=thuai4&from=standings&team=Low&scores=987,654");
  await expect(page.getByTestId("plan-standing")).toContainText("1111");
  await expectFields(page, "987", "654");

  const counts = "teams=7&games=9&seasons=11&seed=13&pairing=nearest";
  const amounts = "typical=0.41&strength=0.17&luck=0.23&busy_share=0.35&busy_factor=6";
  await open(page, `seasons?tab=simulate&rules=thuai7&${counts}&${amounts}`);
  await expect(page.getByTestId("simulated")).toContainText("11");
  await unfold(page);
  await expectFields(page, "7", "9", "11", "13", "nearest", "0.41", "0.17", "0.23", "0.35", "6");
  await expect(page.getByRole("checkbox", { name: /THUAI7/, checked: true })).toHaveCount(1);
});

test("the keys of rank windows", async ({ page }) => {
  const first = "preset=fox&rank=3k&games_judged=11&up=8,10&down=7,9&early=true";
  const second = "vs_preset=tygem&vs_rank=5d&vs_games_judged=16&vs_up=12,14&vs_down=13,15";
  const player = "slope=0.65&strength=0.25&record=WWLW&chance=61&games=321&seed=77";
  await open(page, `ranks?${first}&${second}&vs_early=true&${player}`);
  await expect(page.getByTestId("won-lost")).toBeVisible();
  await unfold(page);
  await expectFields(page, "11", "8", "10", "7", "9", "16", "12", "14", "13", "15");
  await expectFields(page, "0.65", "0.25", "WWLW", "61", "321", "77");
  await expectFields(
    page,
    expect.stringMatching(/^fox [3-5]k/),
    expect.stringMatching(/^tygem 5d/),
  );
  await expect(page.getByRole("checkbox", { name: /full|early/i, checked: true })).toHaveCount(2);
});

test("the keys of the search lab", async ({ page }) => {
  await open(page, "search?tab=play&moves=a1&side=white&config=frd-tn7:3&think=432&hints=off");
  await unfold(page);
  await expectFields(page, "432", "7", "3");
  await expectPressed(page, /white/i);
  await expect(page.getByRole("checkbox", { name: /ratings|hints/i })).not.toBeChecked();
  await open(page, "search?moves=k3,k3");
  await expect(page.getByRole("alert")).toContainText("k3");

  const grid = "cull_sizes=10,20&cull_ratings=300,400&culls=absolute";
  await open(page, `search?tab=metrics&configs=frd-r9&nodes=876&${grid}`);
  await unfold(page);
  await expectFields(page, "876", "9", "10,20", "300,400");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(1);

  await open(page, "search?tab=match&configs=none,ld&openings=3&move_nodes=54&seed=21");
  await expectFields(page, "3", "54", "21");
  await expect(page.getByTestId("games-played")).toContainText("6");
});
