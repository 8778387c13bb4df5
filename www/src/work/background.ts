/** A WebAssembly module in a Worker, started on first use and again after it stops or dies. */

import { type Remote, wrap } from "comlink";
import { isProblem } from "../core";
import { compile } from "../platform/wasm";
import { BLOCKED, DIED, STOPPED } from "./endings";
import type { Startable } from "./serve";

/** A Worker's script and module, to start any number of Workers from. */
export class Program {
  readonly url: string;
  private readonly packed: string;
  private compiled: Promise<WebAssembly.Module> | undefined;

  /** `script` is a `?script` import and `packed` a `.wasm` import. A Blob URL works from file://. */
  constructor(script: string, packed: string) {
    this.url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.packed = packed;
  }

  get module(): Promise<WebAssembly.Module> {
    this.compiled ??= compile(this.packed);
    return this.compiled;
  }
}

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api & Startable>;
  readonly started: Promise<void>;
  /** The `reject` of each call under way. */
  readonly calls: Set<(reason: unknown) => void>;
}

export class Background<Api> {
  private readonly program: Program;
  private running: Running<Api> | undefined;

  constructor(program: Program) {
    this.program = program;
  }

  /** Runs `work` against the Worker. It rejects with a `Problem`, or with `STOPPED`. */
  call<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.running ??= this.start();
      const running = this.running;
      running.calls.add(reject);
      running.started
        .then(() => work(running.api as Remote<Api>))
        .then(resolve, (thrown: unknown) => {
          // After a trap the module's memory cannot be trusted, so the Worker goes too.
          if (isProblem(thrown)) reject(thrown);
          else this.end(running, DIED, thrown);
        })
        .finally(() => running.calls.delete(reject));
    }).catch((thrown: unknown) => {
      if (thrown instanceof DOMException && thrown.name === "SecurityError") throw BLOCKED;
      throw thrown === STOPPED || isProblem(thrown) ? thrown : DIED;
    });
  }

  /** Ends the Worker at once, with whatever it was doing and holding. */
  stop(): void {
    if (this.running) this.end(this.running, STOPPED);
  }

  private start(): Running<Api> {
    const worker = new Worker(this.program.url);
    const api = wrap<Api & Startable>(worker);
    const started = this.program.module.then((module) => (api as Remote<Startable>).start(module));
    const running = { worker, api, started, calls: new Set<(reason: unknown) => void>() };
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      // A script that was never run has no message.
      this.end(running, event.message === undefined ? BLOCKED : DIED, event.message);
    });
    return running;
  }

  private end(running: Running<Api>, reason: unknown, cause?: unknown): void {
    if (cause !== undefined) console.warn("A Worker failed.", cause);
    running.worker.terminate();
    if (this.running === running) this.running = undefined;
    for (const reject of running.calls) reject(reason);
  }
}
