/** Teams and their ratings, typed or in a file: starting ratings, or standings for a plan. */

import { html, nothing } from "lit";
import type { Leaderboard, ReadOptions } from "../../generated/season";
import type { HeldRule } from "../rules/rule";
import type { Translate } from "../ui/element";
import { type Part, withCode } from "../ui/parts";
import { Job, type JobHost } from "../work/job";
import type { SeasonWorker } from "./program";

/** Half a line is on the way to a good one, so a complaint waits this long. */
const PAUSE_MS = 350;

export class RatingList {
  readonly job: Job<Leaderboard>;
  /** Tells one list from another. */
  key: unknown;
  private readonly worker: SeasonWorker;

  constructor(host: JobHost, worker: SeasonWorker) {
    this.job = new Job(host, { pauseMs: PAUSE_MS });
    this.worker = worker;
  }

  /**
   * Call on every update. Gives the teams once they are read, with any state that `rules` have, or
   * `null` if there are none to read. The options apply to a file.
   */
  follow(
    given: string | File,
    rules: readonly HeldRule[],
    { encoding, decimal }: ReadOptions = {},
  ): Leaderboard | null | undefined {
    const sources = rules.flatMap(({ info }) => (info.variables.length ? info.source : []));
    const isTyped = typeof given === "string";
    if (isTyped && given.trim() === "") {
      this.job.suspend();
      this.key = undefined;
      return null;
    }
    // A text box has a decimal point, like every field of the page.
    const options: ReadOptions = isTyped ? { decimal: "point" } : { encoding, decimal };
    this.key = [isTyped ? given : [given.name, given.size, given.lastModified], options, sources];
    this.job.follow(this.key, () =>
      this.worker.call((api) => api.leaderboard(new Blob([given]), options, sources)),
    );
    return this.job.value;
  }

  /** How the list was read, or why it could not be. */
  status(t: Translate): Part {
    const { value, state } = this.job;
    if (!value) return state === "running" ? nothing : this.job.status(t);
    const count = value.ratings.length;
    return html`<p class="hint" data-testid="ratings-read">
      ${t(`${count} ${count === 1 ? "team" : "teams"}. `, `共 ${count} 支队伍。`)}${withCode(t(value.columns))}
    </p>`;
  }
}
