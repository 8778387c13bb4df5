// `node replay-peer.mjs LOG`: THUAI4 standings with csv-parse and the formula written by hand.

import { createReadStream } from "node:fs";
import { finished } from "node:stream/promises";
import { parse } from "csv-parse";

/** @typedef {{ name: string } & Record<"rating" | "wins" | "draws" | "losses", number>} Team */

/** @type {Map<string, Team>} */
const teams = new Map();

/** @param {string} name */
function teamCalled(name) {
  let team = teams.get(name);
  if (team === undefined) {
    team = { name, rating: 300, wins: 0, draws: 0, losses: 0 };
    teams.set(name, team);
  }
  return team;
}

/**
 * @param {Team} winner
 * @param {Team} loser
 * @param {number} high
 * @param {number} low
 */
function rate(winner, loser, high, low) {
  const gap = winner.rating - loser.rating;
  if (high === low) {
    winner.draws++;
    loser.draws++;
    if (gap === 0) return;
  } else {
    winner.wins++;
    loser.losses++;
  }
  const damping = 1 - Math.tanh(gap / 80);
  const closeness = 0.5 * (Math.tanh((high - low - 100) / 100 - gap / 100) + 1);
  winner.rating += Math.round(high ** 2 * 8e-5 * damping * closeness);
  loser.rating -= Math.round((2500 - low) ** 2 * 5e-6 * damping * closeness);
}

// Rows as arrays, streamed: the quickest way to use csv-parse.
const rows = createReadStream(process.argv[2] ?? "").pipe(parse({ from: 2 }));
rows.on("data", (row) => {
  const [a, b] = [teamCalled(row[1]), teamCalled(row[2])];
  const [scoreA, scoreB] = [Number(row[3]), Number(row[4])];
  if (scoreA > scoreB || (scoreA === scoreB && a.rating < b.rating)) rate(a, b, scoreA, scoreB);
  else rate(b, a, scoreB, scoreA);
});
await finished(rows);

const sorted = [...teams.values()].sort(
  (a, b) => b.rating - a.rating || (a.name < b.name ? -1 : 1),
);
let rank = 0;
const lines = sorted.map(({ name, rating, wins, draws, losses }, place) => {
  if (rating !== sorted[place - 1]?.rating) rank = place + 1;
  return [rank, name, rating, wins + draws + losses, wins, draws, losses].join();
});
console.log(["rank,team,rating,games,wins,draws,losses", ...lines].join("\n"));
