/** Defines `<ladder-calculator>`. It does nothing on a server, or if that is already done. */

export type { LadderCalculatorElement } from "../types.js";

if (typeof document !== "undefined" && !customElements.get("ladder-calculator")) {
  void import("../element");
}
