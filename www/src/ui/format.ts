/** Numbers for reading. */

import { showNumber } from "../core";

export function plain(value: number): string {
  return Number.isFinite(value) ? showNumber(value).replace(/^-/, "−") : "—";
}

export function signed(value: number): string {
  return (value > 0 && Number.isFinite(value) ? "+" : "") + plain(value);
}

/** A chance that is summed from many parts can fall this far short of 1. */
const CERTAIN = 1 - 1e-9;

export function percent(share: number): string {
  const shown = Math.round(share * 1000) / 10;
  if (shown === 0 && share > 0) return "<0.1%";
  return shown === 100 && share < CERTAIN ? ">99.9%" : `${shown}%`;
}

/** The class that colours a change. */
export function tone(value: number): string {
  return value > 0 ? "gain" : value < 0 ? "loss" : "";
}

/** `value` to so many decimals, for `plain` or `signed` to write. */
export function rounded(value: number, decimals: number): number {
  return Number(fixed(value, decimals));
}

/** With exactly so many decimals, for a column. */
export function fixed(value: number, decimals: number): string {
  return value.toFixed(decimals);
}
