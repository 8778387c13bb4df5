/** The ways in which work ends without a result or a fault of the user's. */

import { problem } from "../core";

/** What work rejects with when it is stopped on purpose. */
export const STOPPED = Symbol("stopped");

export const BLOCKED = problem(
  "The background work could not start: this site or browser does not allow Web Workers.",
  "后台计算无法启动：本站或当前浏览器不允许使用 Web Worker。",
);

export const DIED = problem(
  "The background work stopped unexpectedly, perhaps for lack of memory. Nothing you entered is lost.",
  "后台计算意外中止，可能是内存不足。你输入的内容都还在。",
);
