/** Work in independent parts, shared among Workers. */

import type { Remote } from "comlink";
import { Background, type Program } from "./background";
import type { Report } from "./job";

/** One core is left for the page. */
const WORKERS = Math.max(1, Math.min(8, (navigator.hardwareConcurrency || 2) - 1));
/** How often a result is made from the parts finished so far. */
const REPORT_EVERY_MS = 500;

export interface Shared<Api, Part, Piece, Whole> {
  readonly parts: readonly Part[];
  work(api: Remote<Api>, part: Part): Promise<Piece>;
  /** Is given the pieces of the first parts, in order, so timing cannot show in a result. */
  combine(api: Remote<Api>, pieces: Piece[]): Promise<Whole>;
  readonly report: Report<Whole>;
}

export class Pool<Api> {
  readonly lead: Background<Api>;
  private readonly workers: readonly Background<Api>[];

  constructor(program: Program) {
    this.lead = new Background(program);
    this.workers = [
      this.lead,
      ...Array.from({ length: WORKERS - 1 }, () => new Background<Api>(program)),
    ];
  }

  stop(): void {
    for (const worker of this.workers) worker.stop();
  }

  async run<Part, Piece, Whole>({
    parts,
    work,
    combine,
    report,
  }: Shared<Api, Part, Piece, Whole>): Promise<Whole> {
    const pieces: (Piece | undefined)[] = parts.map(() => undefined);
    const queue = [...parts.entries()].reverse();
    const whole = (): Promise<Whole> => {
      const gap = pieces.indexOf(undefined);
      return this.lead.call((api) =>
        combine(api, pieces.slice(0, gap < 0 ? undefined : gap) as Piece[]),
      );
    };
    let [done, reported] = [0, performance.now()];
    const drain = async (worker: Background<Api>): Promise<void> => {
      for (let next = queue.pop(); next; next = queue.pop()) {
        const [index, part] = next;
        pieces[index] = await worker.call((api) => work(api, part));
        const due =
          worker === this.lead && pieces[0] && performance.now() - reported > REPORT_EVERY_MS;
        if (due) reported = performance.now();
        report(++done / parts.length, due ? await whole() : undefined);
      }
    };
    // If one Worker fails, the others should not go on.
    await Promise.all(this.workers.map(drain)).finally(() => queue.splice(0));
    return whole();
  }
}
