/** The state of a view: the keys and values of its URL. */

import { attempt, parseNumber } from "../core";

export type Query = Readonly<Record<string, string | undefined>>;

/**
 * Changes some keys; `undefined` removes one. Changes that name the same `gesture` in a row, such
 * as the keystrokes of one number, make one step of the history.
 */
export type Update = (patch: Query, gesture?: string) => void;

export function parseQuery(text: string): Query {
  return Object.fromEntries(new URLSearchParams(text));
}

export function formatQuery(query: Query): string {
  const encode = (text: string): string =>
    encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return Object.entries(query)
    .flatMap(([key, value]) => (value === undefined ? [] : `${encode(key)}=${encode(value)}`))
    .join("&");
}

/** The numbers of a comma-separated value, if all of them can be read. */
export function numbers(value: string | undefined): number[] | undefined {
  return value === undefined ? undefined : attempt(() => value.split(",").map(parseNumber)).value;
}

export function oneOf<T extends string>(
  value: string | undefined,
  options: readonly [T, ...T[]],
): T {
  return options.find((option) => option === value) ?? options[0];
}

/** The most that the core's counts can hold. */
export const LARGEST_COUNT = 2 ** 32 - 1;

/** The count nearest to a value, if that is a number. */
export function count(value: string | undefined): number | undefined {
  const number = numbers(value)?.[0];
  return number === undefined
    ? undefined
    : Math.max(0, Math.min(LARGEST_COUNT, Math.round(number)));
}
