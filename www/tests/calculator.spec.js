// Typing a game and reading its result.

import { button, expectChanges, expectNewRatings, field, rulePicker } from "./calculator-page.js";
import { expect, test } from "./support.js";

test("opens on a worked example, says why, and answers as you type", async ({ page }) => {
  await page.goto("");
  await expect(field(page, "My rating")).toHaveValue("1000");
  await expectChanges(page, "+256", "−30");
  await expectNewRatings(page, "1256", "1030");
  const why = page.locator("details", { hasText: "Why this result" });
  await expect(why).toContainText("I beat the opponent by margin = 800");
  await expect(why.getByRole("listitem")).toHaveText([
    /damping\s+1\.635.*1 - tanh\(gap \/ gap_scale\)/s,
    /closeness/,
    /Me\s+\+256/,
    /Opponent\s+−30/,
  ]);

  await field(page, "My score").clear();
  await field(page, "My score").pressSequentially("2000");
  // 2000² × 8e-5 × 1.63515
  await expectChanges(page, "+523", "−30");
  await expect(why).toContainText("margin = 1400");
});

test("takes full-width digits, spaces and separators, and leaves them as typed", async ({
  page,
}) => {
  await page.goto("");
  const score = field(page, "My score");
  for (const typed of ["２０００", " 2000 ", "2 000", "2,000", "２，０００", "　2000.0"]) {
    await score.fill("1400");
    await expectChanges(page, "+256", "−30");
    await score.clear();
    await score.pressSequentially(typed);
    await expectChanges(page, "+523", "−30");
    await expect(score).toHaveValue(typed);
  }
});

test("a bad field gets a message beside it, and no result until it is mended", async ({ page }) => {
  await page.goto("");
  const rating = field(page, "My rating");
  for (const typed of ["<b>ten</b>", "", "1e999"]) {
    await rating.fill(typed);
    await expect(rating).toHaveAttribute("aria-invalid", "true");
    await expect(rating).toHaveAccessibleDescription(/\w/);
    await expect(page.getByRole("alert").locator("b")).toHaveCount(0);
    await expectChanges(page, "—", "—");
    await rating.fill("1000");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectChanges(page, "+256", "−30");
  }
  await rating.fill("ten");
  await field(page, "My score").fill("2000");
  await expect(rating).toHaveValue("ten");
  await rating.fill("1000");
  await expectChanges(page, "+523", "−30");
});

test("the published rules come first", async ({ page }) => {
  await page.goto("");
  const options = rulePicker(page).getByRole("option");
  await expect(options).toHaveCount(18);
  const ids = await options.evaluateAll((all) => all.map((option) => option.value));
  expect(ids.slice(0, 4)).toEqual(["thuai4", "thuai5", "thuai6", "thuai6-competition"]);
});

test("THUAI6 takes its scores as two legs", async ({ page }) => {
  await page.goto("");
  await rulePicker(page).selectOption("thuai6");
  await field(page, "My rating").fill("200");
  await field(page, "Opponent's rating").fill("200");
  await page.getByLabel("Enter the 2 legs separately").check();
  await field(page, "My score in leg 1").fill("1000");
  await field(page, "My score in leg 2").fill("2000");
  await field(page, "Opponent's score in leg 1").fill("900");
  await field(page, "Opponent's score in leg 2").fill("0");
  // The first vector of thuai6.
  await expectNewRatings(page, "241", "189");
  await page.getByLabel("Enter the 2 legs separately").uncheck();
  await expect(field(page, "My score")).toHaveValue("3000");
});

test("another rule keeps the typed game, and says if it is off that rule's scale", async ({
  page,
}) => {
  await page.goto("");
  await field(page, "My score").fill("1800");
  const offScale = page.getByText("usually run from 0 to 1500");
  await rulePicker(page).selectOption("thuai5");
  await expect(offScale).toBeVisible();
  await rulePicker(page).selectOption("thuai9");
  await expect(field(page, "Team 4's score")).toBeVisible();
  await expect(offScale).toBeHidden();
  await rulePicker(page).selectOption("elo");
  await expect(page.getByTestId(/^change-/)).toHaveCount(2);
  await expect(field(page, "My score")).toHaveValue("1800");
  await expect(field(page, "Opponent's rating")).toHaveValue("1060");
  await button(page, "Use its example").click();
  await expect(field(page, "My score")).toHaveValue(/^\d$/);
});

test("THUAI9 takes four teams", async ({ page }) => {
  await page.goto("");
  await rulePicker(page).selectOption("thuai9");
  // The first vector of thuai9.
  for (const [team, rating, score] of [
    ["My", "-477", "7851"],
    ["Opponent's", "3603", "35237"],
    ["Team 3's", "3016", "17221"],
    ["Team 4's", "2806", "22016"],
  ]) {
    await field(page, `${team} rating`).fill(rating);
    await field(page, `${team} score`).fill(score);
  }
  await expectNewRatings(page, "−486", "3623", "3005", "2833");
  await expect(page.locator("summary", { hasText: "margin =" })).toHaveCount(6);
});

test("answers the inverse questions, or says that there is no answer", async ({ page }) => {
  await page.goto("");
  // 876 earns 99.495, which rounds down.
  await expect(page.getByTestId("least-gain")).toHaveText("877");
  // 676 gives +40 and −20, which only draws level.
  await expect(page.getByTestId("least-overtake")).toHaveText("677");
  // A win gives +256 and a loss −7: 7 / 263.
  await expect(page.getByTestId("break-even")).toHaveText("≥ 2.7%");
  await button(page, "677").click();
  await expectNewRatings(page, "1041", "1040");

  await field(page, "Points to gain").fill("1,000,000");
  await expect(page.getByTestId("least-gain")).toHaveText("None");
  await expect(page.getByText(/No score from 0 to \d+ does it/)).toBeVisible();
});

test.describe("on a slow phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

  test("a drag is drawn coarsely, and ends in the picture that its link gives", async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto("#/calc?rule=elo&lang=en");
    await page.getByText("Tune the parameters").click();
    const map = page.locator(".map canvas");
    const pictures = () =>
      page.locator(".chart canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
    await map.scrollIntoViewIfNeeded();
    await page.clock.pauseAt(Date.now() + 60_000);
    const widths = await page
      .getByRole("slider", { name: "k", exact: true })
      .evaluate(async (slider) => {
        let now = 0;
        performance.now = () => (now += 50);
        const seen = [];
        for (const k of [20, 21, 22]) {
          slider.valueAsNumber = k;
          slider.dispatchEvent(new Event("input"));
          for (let turn = 0; turn < 100; turn++) await null;
          seen.push(document.querySelector(".map canvas").width);
        }
        return seen;
      });
    expect(widths.map((width) => Math.round(width / widths[2]))).toEqual([3, 1, 1]);

    await page.clock.resume();
    await expect(page).toHaveURL(/k:22/);
    const dragged = await pictures();
    await page.reload();
    await expect.poll(async () => (await pictures()).join() === dragged.join()).toBe(true);
  });
});
