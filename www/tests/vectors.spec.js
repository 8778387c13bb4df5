// The reference games, in the WebAssembly module that the page loads.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";

const VECTORS = new URL("../../crates/rating/tests/vectors/", import.meta.url);

for (const file of readdirSync(VECTORS)) {
  const id = file.replace(".csv", "");
  test(`every vector of ${id} matches in WebAssembly`, async () => {
    const { initSync, Rule } = await import("../generated/calculator.js");
    initSync({ module: readFileSync(new URL("../generated/calculator_bg.wasm", import.meta.url)) });
    const rule = Rule.named(id);
    const tolerance = ["thuai5-final", "glicko2", "openskill"].includes(id) ? 1e-6 : 0;
    const rows = parse(readFileSync(new URL(file, VECTORS)), { columns: true });
    const states = rule.info().variables.filter(({ kind }) => kind === "state");
    const wrong = rows.filter((row) => {
      const of = (stem) =>
        [..."abcdefgh"].flatMap((seat) => row[`${stem}_${seat}`] || []).map(Number);
      const game = { ratings: of("rating"), scores: of("score") };
      const given = states.map(({ name }) => ({ name, values: of(name) }));
      const outcome = rule.given(given, game.scores.length).calculate(game);
      const found = [outcome.new, ...outcome.state.map(({ values }) => values)].flat();
      const expected = [of("new"), ...states.map(({ name }) => of(`new_${name}`))].flat();
      return !found.every((value, i) => Math.abs(value - expected[i]) <= tolerance);
    });
    expect(rows.length).toBeGreaterThan(50);
    expect(wrong).toEqual([]);
  });
}
