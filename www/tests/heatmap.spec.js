// Reading and moving the heatmap, and the controls around it.

import {
  button,
  cellRead,
  expectChanges,
  field,
  heatmap,
  picture,
  pointOn,
  readout,
  thuai4,
  windowEdges,
} from "./calculator-page.js";
import { expect, test } from "./support.js";

async function expectLoaded(page, { ratings, scores }) {
  await expect(field(page, "My rating")).toHaveValue(String(ratings[0]));
  await expect(field(page, "My score")).toHaveValue(String(scores[0]));
  await expect(field(page, "Opponent's score")).toHaveValue(String(scores[1]));
}

/** Reads the cell of the current game. */
async function readGame(page) {
  for (const key of ["Escape", "ArrowUp", "ArrowDown"]) await heatmap(page).press(key);
  return cellRead(page);
}

test.beforeEach(async ({ page }) => {
  await page.goto("");
  await picture(heatmap(page));
});

test("hover reads a cell, and a click loads and marks it", async ({ page }) => {
  const win = await pointOn(heatmap(page), 0.3, 0.2);
  await page.mouse.move(win.x, win.y);
  const upset = await cellRead(page);
  expect(upset.ratings[0]).toBeLessThan(1060);
  expect(upset).toMatchObject({ value: thuai4(upset), ratings: { 1: 1060 }, scores: { 1: 600 } });

  const before = await picture(heatmap(page));
  const { x, y } = await pointOn(heatmap(page), 0.8, 0.65);
  await page.mouse.click(x, y);
  const defeat = await cellRead(page);
  expect(defeat.ratings[0]).toBeGreaterThan(1060);
  expect(defeat).toMatchObject({ value: thuai4(defeat), scores: { 0: 600 } });
  await expectLoaded(page, defeat);
  expect((await picture(heatmap(page))) === before, "the mark has not moved").toBe(false);
});

test("arrow keys read from the game outward, and Enter loads", async ({ page }) => {
  expect(await readGame(page)).toEqual({ value: 256, ratings: [1000, 1060], scores: [1400, 600] });
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("ArrowLeft");
  const cell = await cellRead(page);
  expect(cell.ratings[0]).toBeLessThan(1000);
  expect(cell.scores[0]).toBeGreaterThan(1400);
  expect(cell.value).toBe(thuai4(cell));
  await page.keyboard.press("Enter");
  await expectLoaded(page, cell);
});

test("layers show my change, the opponent's and their sum", async ({ page }) => {
  for (const [layer, value] of Object.entries({ Opponent: -30, Sum: 226, Me: 256 })) {
    await button(page, layer).click();
    expect((await readGame(page)).value).toBe(value);
  }
});

test("zooms, pans and resets, without changing the game", async ({ page }) => {
  const home = await heatmap(page).getAttribute("aria-label");
  const width = () => windowEdges(page)[1] - windowEdges(page)[0];
  await button(page, "Zoom in").click();
  await expect(page).toHaveURL(/window=/);
  expect(width()).toBeCloseTo(400, 0);
  const [left, , bottom] = windowEdges(page);

  const { x, y } = await pointOn(heatmap(page), 0.5, 0.4);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 40, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => windowEdges(page)[0]).toBeLessThan(left);
  expect(windowEdges(page)[2]).toBeGreaterThan(bottom);
  expect(width()).toBeCloseTo(400, 0);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(width).toBeLessThan(350);
  await page.keyboard.press("-");
  await expect.poll(width).toBeGreaterThan(500);

  await button(page, "Reset the view").click();
  await expect(page).not.toHaveURL(/window=/);
  await expect(heatmap(page)).toHaveAttribute("aria-label", home);
  await expectChanges(page, "+256", "−30");
});

test("the loser's score moves both scores", async ({ page }) => {
  await page.getByRole("slider", { name: "Loser's score" }).fill("1200");
  // 1300² × 5e-6 × 1.63515 = 14
  await expectChanges(page, "+523", "−14");
  expect(await readGame(page)).toMatchObject({ value: 523, scores: [2000, 1200] });
});

test("the slice goes through the game, along either axis", async ({ page }) => {
  const slice = page.getByRole("application", { name: /^Line chart/ });
  for (const [along, position] of [
    ["By score", "My score − theirs +800"],
    ["By rating", "My rating − theirs −60"],
  ]) {
    await button(page, along).click();
    await slice.press("ArrowRight");
    await slice.press("ArrowLeft");
    await expect(slice).toContainText(position);
    await expect(slice).toContainText(/My change \+256\s*Opponent's change −30/);
  }
});

test("every parameter has a slider that redraws the map", async ({ page }) => {
  const parameters = page.locator("details", { hasText: "Tune the parameters" });
  await parameters.getByText("Tune the parameters").click();
  await expect(parameters.getByRole("slider")).toHaveCount(6);
  await parameters.getByRole("slider", { name: "gap_scale" }).fill("60");
  // damping = 1 + tanh(1) = 1.76159
  await expectChanges(page, "+276", "−32");
  expect((await readGame(page)).value).toBe(276);

  await field(page, "win_weight").fill("0");
  await field(page, "loss_weight").fill("0");
  await expect(heatmap(page)).toHaveAccessibleName(/Every value here is 0/);
  await button(page, "Restore").click();
  await expectChanges(page, "+256", "−30");
  await expect(parameters.getByRole("slider", { name: "gap_scale" })).toHaveValue("80");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap reads a cell, and Load loads it", async ({ page }) => {
    const { x, y } = await pointOn(heatmap(page), 0.4, 0.15);
    await page.touchscreen.tap(x, y);
    const cell = await cellRead(page);
    expect(cell.value).toBe(thuai4(cell));
    await expectChanges(page, "+256", "−30");
    await readout(page).getByRole("button", { name: "Load" }).tap();
    await expectLoaded(page, cell);
  });

  test("a pinch zooms the map", async ({ page, context }) => {
    const { x, y } = await pointOn(heatmap(page), 0.55, 0.4);
    const session = await context.newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y: y + offset })),
      });
    await touch("touchStart", -30, 30);
    for (const reach of [40, 50, 60]) await touch("touchMove", -reach, reach);
    await touch("touchEnd");
    // The fingers end twice as far apart, so half of the 800 points across remain.
    await expect.poll(() => windowEdges(page)?.[1] - windowEdges(page)?.[0]).toBeCloseTo(400, -1);
    await expectChanges(page, "+256", "−30");
  });
});

for (const ratio of [1, 1.5, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test("each canvas has one pixel for each of the screen's", async ({ page }) => {
      const excess = (canvases) =>
        canvases.flatMap((canvas) => [
          canvas.width - Math.round(canvas.clientWidth * devicePixelRatio),
          canvas.height - Math.round(canvas.clientHeight * devicePixelRatio),
        ]);
      for (const width of [1101, 360]) {
        await page.setViewportSize({ width, height: 740 });
        await expect.poll(() => page.locator("canvas").evaluateAll(excess)).toEqual([0, 0, 0, 0]);
      }
    });
  });
}
