/** A job with a Worker of its own. */

import { proxy, type Remote } from "comlink";
import { Background, type Program } from "./background";
import { Job, type JobHost, type Report } from "./job";

export class WorkerJob<Api, T> extends Job<T> {
  private readonly worker: Background<Api>;

  constructor(host: JobHost, program: Program, pauseMs: number = 200) {
    const worker = new Background<Api>(program);
    super(host, { pauseMs, stop: () => worker.stop() });
    this.worker = worker;
  }

  /** As `follow`, for work that is given the Worker. */
  ask(inputs: unknown, work: (api: Remote<Api>, report: Report<T>) => Promise<T>): void {
    this.follow(inputs, (report) => this.worker.call((api) => work(api, proxy(report))));
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.worker.stop();
  }
}
