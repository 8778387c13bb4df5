/** The Worker's side of a `Background`. */

import { expose } from "comlink";

/** Reports how far some work is, from 0 to 1. */
export type Progress = (share: number) => void;

export interface Startable {
  start(module: WebAssembly.Module): Promise<void>;
}

/** Offers `api` to the page. `init` is the default export of the module's generated bindings. */
export function serve(
  init: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>,
  api: object,
): void {
  const start = async (module: WebAssembly.Module): Promise<void> => {
    await init({ module_or_path: module });
  };
  expose({ ...api, start });
}

/** `report`, called at most twenty times a second: each call is a message to the page. */
export function throttled<Args extends unknown[]>(
  report: (...args: Args) => void,
): (...args: Args) => void {
  let last = 0;
  return (...args) => {
    if (performance.now() - last < 50) return;
    last = performance.now();
    report(...args);
  };
}
