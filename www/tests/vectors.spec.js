// The reference games, in the WebAssembly module that the page loads.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const VECTORS = new URL("../../crates/rating/tests/vectors/", import.meta.url);

for (const file of readdirSync(VECTORS)) {
  const id = file.replace(".csv", "");
  test(`every vector of ${id} matches in WebAssembly`, async () => {
    const { initSync, Rule } = await import("../generated/calculator.js");
    initSync({ module: readFileSync(new URL("../generated/calculator_bg.wasm", import.meta.url)) });
    const rule = Rule.named(id);
    const tolerance = id === "thuai5-final" ? 1e-6 : 0;
    const rows = readFileSync(new URL(file, VECTORS), "utf8").trim().split("\n").slice(1);
    const wrong = rows.filter((row) => {
      const numbers = row.split(",").map(Number);
      const teams = numbers.length / 3;
      const [ratings, scores, expected] = [0, 1, 2].map(() => numbers.splice(0, teams));
      const found = rule.calculate({ ratings, scores }).new;
      return !expected.every((rating, team) => Math.abs(found[team] - rating) <= tolerance);
    });
    expect(rows.length).toBeGreaterThan(100);
    expect(wrong).toEqual([]);
  });
}
