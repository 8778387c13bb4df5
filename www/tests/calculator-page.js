// The calculator as a user meets it. Unless a test says otherwise, the game is THUAI4's example:
// ratings 1000 : 1060 and scores 1400 : 600. By hand, damping = 1 + tanh(60 / 80) = 1.63515 and
// closeness is 1 to six places, so I gain 1400² × 8e-5 × 1.63515 = 256 and the opponent loses
// 1900² × 5e-6 × 1.63515 = 30.

import { readFile } from "node:fs/promises";
import { expect } from "./support.js";

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const rulePicker = (page) => page.getByRole("combobox", { name: /^Rule/ });
export const heatmap = (page) => page.getByRole("application", { name: /^Heatmap/ });
export const readout = (page) => page.locator("ll-heatmap").getByRole("status");

export const expectChanges = (page, ...changes) =>
  expect(page.getByTestId(/^change-/)).toHaveText(changes);

export const expectNewRatings = (page, ...ratings) =>
  expect(page.getByTestId(/^new-/)).toHaveText(ratings);

/** The place on the page at these fractions of a chart's width and height. */
export async function pointOn(chart, across, down) {
  await chart.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await chart.boundingBox();
  return { x: Math.round(x + width * across), y: Math.round(y + height * down) };
}

/** The cell being read: its value, both ratings and both scores. */
export async function cellRead(page) {
  await expect(page.getByTestId("cell-value")).toBeVisible();
  const text = (await readout(page).innerText()).replaceAll("−", "-").replaceAll(",", "");
  const [value, ...game] = text.match(/-?[\d.]+/g).map(Number);
  return { value, ratings: game.slice(0, 2), scores: game.slice(2) };
}

/** THUAI4's change for the first side of a game with a winner, from the published formula. */
export function thuai4({ ratings, scores }) {
  const won = scores[0] > scores[1];
  const gap = won ? ratings[0] - ratings[1] : ratings[1] - ratings[0];
  const margin = Math.abs(scores[0] - scores[1]);
  const worth = ((1 - Math.tanh(gap / 80)) * (Math.tanh(margin / 100 - 1 - gap / 100) + 1)) / 2;
  return won
    ? Math.round(scores[0] ** 2 * 8e-5 * worth)
    : 0 - Math.round((2500 - scores[0]) ** 2 * 5e-6 * worth);
}

/** The picture on a chart's canvas, once there is one. */
export async function picture(chart) {
  const canvas = chart.locator("canvas");
  await expect(canvas).toHaveAttribute("width");
  return canvas.evaluate((element) => element.toDataURL());
}

/** The edges of the heatmap's window in the URL: left, right, bottom, top. */
export function windowEdges(page) {
  return new URLSearchParams(page.url().split("?")[1]).get("window")?.split(",").map(Number);
}

/** Presses a save button, and returns the file's name and bytes. */
export async function save(page, format) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
