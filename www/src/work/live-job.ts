/** A job with a Worker of its own, which runs again whenever its inputs change. */

import type { Remote } from "comlink";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { Background, type Program } from "./background";
import { Job, type Report } from "./job";
import { AfterPause } from "./pause";

type Work<Api, T> = (api: Remote<Api>, report: Report<T>) => Promise<T>;

export class LiveJob<Api, T> extends Job<T> implements ReactiveController {
  private readonly worker: Background<Api>;
  private readonly pause: AfterPause;

  constructor(host: ReactiveControllerHost, program: Program, pauseMs: number = 200) {
    const worker = new Background<Api>(program);
    super(host, () => worker.stop());
    this.worker = worker;
    this.pause = new AfterPause(host, pauseMs);
    host.addController(this);
  }

  /** Whether the value answers the latest inputs. */
  get current(): boolean {
    return this.state === "done" && !this.pause.waiting;
  }

  start(work: Work<Api, T>): Promise<void> {
    return this.run((report) => this.worker.call((api) => work(api, report)));
  }

  /** Call on every update. */
  follow(inputs: unknown, work: Work<Api, T>): void {
    this.pause.watch(inputs, () => this.start(work));
  }

  hostDisconnected(): void {
    this.cancel();
    this.worker.stop();
  }
}
