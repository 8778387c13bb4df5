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
  const rounded = Math.round(share * 1000) / 10;
  if (rounded === 0 && share > 0) return "<0.1%";
  return rounded === 100 && share < CERTAIN ? ">99.9%" : `${rounded}%`;
}

/** The class that colours a change. */
export function tone(value: number): string {
  return value > 0 ? "gain" : value < 0 ? "loss" : "";
}
