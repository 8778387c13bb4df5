// Sets of parameters tried in a second on one thread, against the same replay and fit by hand.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WWW } from "../../build/bundle.mjs";
import { lowestRatio, race } from "../shared/measure.mjs";
import { buildProgram, run } from "../shared/native.mjs";
import { lossByHand } from "../shared/tune-peer.mjs";

const TEAMS = 32;
const SEASONS = 80;
const GAMES = 256;

/** @returns {Promise<import("../shared/measure.mjs").Figure[]>} */
export async function measure() {
  const folder = await mkdtemp(join(tmpdir(), "ladderlab-"));
  try {
    const [path, games] = [join(folder, "log.csv"), league()];
    const rows = games.map(
      ({ day, a, b, scores }) =>
        `${new Date(day * 864e5).toISOString().slice(0, 10)},T${a},T${b},${scores}`,
    );
    await writeFile(path, ["date,home_team,away_team,home_score,away_score", ...rows].join("\n"));
    const rule = join(WWW, "bench/shared/nfl.toml");
    const ours = [buildProgram(), "tune", "-r", rule, "--log", path, "--threads", "1", "--json"];
    const { candidates, before, changes } = JSON.parse(run(ours));
    const loss = lossByHand(prepared(games.slice(0, games.length / 2)), TEAMS);
    if (Math.abs(loss(1, 0, 0) - before.fitted_log_loss) > 1e-5)
      throw new Error("the losses differ");
    // A search spends most of its time near what it finds.
    const [k = 20, home = 0, revert = 0] = ["k", "home", "revert"].map(
      (name) => changes.find((/** @type {{ name: string }} */ it) => it.name === name)?.after,
    );
    const peer = () =>
      Array.from({ length: candidates }, (_, i) => loss(k + i / candidates, home, revert));
    return [
      lowestRatio("tune_vs_js", 3, {
        [`${candidates} candidates`]: await race({ ours: () => run(ours), peer }, 5),
      }),
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The same seasons on every run, between teams whose strengths drift from one to the next. */
function league() {
  let state = 1;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  let strengths = Array.from({ length: TEAMS }, () => 0);
  return Array.from({ length: SEASONS }).flatMap((_, season) => {
    strengths = strengths.map((old) => 0.6 * old + 16 * (uniform() - 0.5));
    return Array.from({ length: GAMES }, (_, game) => {
      const a = Math.floor(uniform() * TEAMS);
      const b = (a + 1 + Math.floor(uniform() * (TEAMS - 1))) % TEAMS;
      const scores = [a, b].map((team) =>
        Math.max(0, Math.round((strengths[team] ?? 0) + (team === a ? 8 : 5) + 32 * uniform())),
      );
      return { day: 365 * season + (game >> 1), a, b, scores };
    });
  });
}

/** @param {ReturnType<typeof league>} games */
function prepared(games) {
  const last = new Map();
  const rested = games.flatMap(({ day, a, b }) =>
    [a, b].map((team) => {
      const idle = day - (last.get(team) ?? day);
      last.set(team, day);
      return Number(idle > 120);
    }),
  );
  const leads = games.map(({ scores: [mine = 0, theirs = 0] }) => mine - theirs);
  return {
    teams: Uint16Array.from(games.flatMap(({ a, b }) => [a, b])),
    rested: Uint8Array.from(rested),
    results: Float64Array.from(leads, (lead) => (Math.sign(lead) + 1) / 2),
    margins: Float64Array.from(leads, (lead) => Math.log(Math.abs(lead) + 1)),
  };
}
