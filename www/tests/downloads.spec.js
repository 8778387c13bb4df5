// Saving the heatmap.

import { save, thuai4 } from "./calculator-page.js";
import { expect, test } from "./support.js";

/** Decodes an image, and returns its size and the hue of a win and of a defeat. */
async function look([base64, type]) {
  const image = new Image();
  image.src = `data:${type};base64,${base64}`;
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const hue = (across, down) => {
    const [red, , blue] = context.getImageData(width * across, height * down, 1, 1).data;
    if (Math.abs(blue - red) < 30) return "neutral";
    return blue > red ? "blue" : "orange";
  };
  return { width, height, hues: [hue(0.25, 0.25), hue(0.8, 0.7)] };
}

test("PNG holds the map", async ({ page }) => {
  await page.goto("");
  const { name, bytes } = await save(page, "PNG");
  expect(name).toBe("thuai4-mine.png");
  const image = await page.evaluate(look, [bytes.toString("base64"), "image/png"]);
  expect(image).toEqual({ width: 1800, height: 1400, hues: ["blue", "orange"] });
});

test("SVG holds the map, with its labels as text in the reader's language", async ({ page }) => {
  await page.goto("#/calc?lang=zh");
  const { name, bytes } = await save(page, "SVG");
  expect(name).toBe("thuai4-mine.svg");
  const image = await page.evaluate(look, [bytes.toString("base64"), "image/svg+xml"]);
  expect(image).toEqual({ width: 900, height: 700, hues: ["blue", "orange"] });
  for (const label of ["THUAI4 天梯", "负方得分 600", "我的变化"]) {
    expect(bytes.includes(label), label).toBe(true);
  }
});

test("CSV holds every cell in view", async ({ page }) => {
  await page.goto("#/calc?window=-70,-50,790,810");
  const { name, bytes } = await save(page, "CSV");
  expect(name).toBe("thuai4-mine.csv");
  const [header, ...rows] = bytes.toString().trim().split("\n");
  expect(header).toBe("rating_gap,score_gap,value,rating_a,rating_b,score_a,score_b");
  expect(rows).toHaveLength(21 * 21);
  expect(rows).toContain("-60,800,256,1000,1060,1400,600");
  const wrong = rows.filter((row) => {
    const [, , value, ...game] = row.split(",").map(Number);
    return value !== thuai4({ ratings: game.slice(0, 2), scores: game.slice(2) });
  });
  expect(wrong).toEqual([]);
});
