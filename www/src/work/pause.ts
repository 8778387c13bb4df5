/** Starts work once its inputs have changed and then held still for a moment. */

import type { ReactiveController, ReactiveControllerHost } from "lit";

export class AfterPause implements ReactiveController {
  private readonly host: ReactiveControllerHost;
  private readonly milliseconds: number;
  private inputs: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost, milliseconds: number) {
    this.host = host;
    this.milliseconds = milliseconds;
    host.addController(this);
  }

  /** Whether the inputs have changed since the work last started. */
  get waiting(): boolean {
    return this.timer !== undefined;
  }

  /** Call on every update. The first inputs start the work at once. */
  watch(inputs: unknown, work: () => void): void {
    const key = JSON.stringify(inputs);
    if (key === this.inputs) return;
    const start = (): void => {
      this.timer = undefined;
      work();
    };
    clearTimeout(this.timer);
    this.timer = setTimeout(start, this.inputs === undefined ? 0 : this.milliseconds);
    this.inputs = key;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  /** Work that was cut short starts again when the host comes back. */
  hostDisconnected(): void {
    clearTimeout(this.timer);
    [this.timer, this.inputs] = [undefined, undefined];
  }
}
