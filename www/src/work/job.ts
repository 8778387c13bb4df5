/** One piece of long work that a component shows: its progress, then its result or its problem. */

import { proxy } from "comlink";
import { html, nothing, type ReactiveControllerHost } from "lit";
import { isProblem, type Problem } from "../core";
import type { Translate } from "../ui/element";
import { notice, type Part } from "../ui/parts";
import { DIED, STOPPED } from "./background";

/** Passed to a Worker, which calls it with the share done and, if it has one, a result so far. */
export type Report<T> = (share: number, soFar?: T) => void;

export class Job<T> {
  /** The latest result. It stays while the next run is under way, and after a cancel. */
  value: T | undefined;
  problem: Problem | undefined;
  state: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  private share = 0;
  private runs = 0;
  private work: ((report: Report<T>) => Promise<T>) | undefined;
  private readonly host: ReactiveControllerHost;
  private readonly stop: () => void;

  /** `stop` ends whatever Workers the work uses. */
  constructor(host: ReactiveControllerHost, stop: () => void) {
    this.host = host;
    this.stop = stop;
  }

  /** Starts `work`, in place of any run under way. */
  async run(work: (report: Report<T>) => Promise<T>): Promise<void> {
    this.cancel();
    const run = ++this.runs;
    const update = (state: Job<T>["state"], value: T | undefined): void => {
      if (run !== this.runs) return;
      [this.state, this.value] = [state, value];
      this.host.requestUpdate();
    };
    const report: Report<T> = (share, soFar) => {
      if (run !== this.runs || this.state !== "running") return;
      this.share = share;
      update("running", soFar ?? this.value);
    };
    [this.work, this.share, this.problem] = [work, 0, undefined];
    update("running", this.value);
    try {
      update("done", await work(proxy(report)));
    } catch (thrown) {
      if (thrown !== STOPPED && !isProblem(thrown)) throw thrown;
      if (run === this.runs && isProblem(thrown)) this.problem = thrown;
      update(
        thrown === STOPPED ? "cancelled" : "failed",
        thrown === STOPPED ? this.value : undefined,
      );
    }
  }

  cancel(): void {
    if (this.state !== "running") return;
    this.runs++;
    this.state = "cancelled";
    this.stop();
    this.host.requestUpdate();
  }

  /** The progress bar with its Cancel button, or why there is no result and a way to try again. */
  status(t: Translate): Part {
    const again = html`<button type="button" @click=${() => this.work && this.run(this.work)}>
      ${t("Run again", "重新运行")}
    </button>`;
    switch (this.state) {
      case "running":
        return html`<div class="row progress">
          <progress aria-label=${t("Progress", "进度")} .value=${this.share}></progress>
          <button type="button" @click=${() => this.cancel()}>${t("Cancel", "取消")}</button>
        </div>`;
      case "cancelled":
        return html`<div class="row"><span role="status">${t("Cancelled.", "已取消。")}</span>${again}</div>`;
      case "failed":
        return html`${notice(t, this.problem)}${this.problem === DIED ? html`<div>${again}</div>` : nothing}`;
      default:
        return nothing;
    }
  }
}
