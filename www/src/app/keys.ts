/**
 * The keys that a view takes from its URL. A view reads its state through the same table by which
 * the shell reports what it ignores, so no value is dropped without a word.
 */

import { attempt, parseNumber } from "../core";
import type { Query } from "./query";

/** Gives a key's value, or nothing if its text cannot be read. */
export type Reader<T> = (text: string) => T | undefined;
export type Keys = Readonly<Record<string, Reader<unknown>>>;
type Values<K extends Keys> = { [Key in keyof K]: ReturnType<K[Key]> };

export function read<K extends Keys>(query: Query, keys: K): Values<K> {
  const values = Object.entries(keys).map(([key, reader]) => {
    const written = query[key];
    return [key, written === undefined ? undefined : reader(written)];
  });
  return Object.fromEntries(values);
}

/** The keys of `query` that are not among `keys`, and those whose values cannot be read. */
export function ignored(query: Query, keys: Keys): { unknown: string[]; unreadable: string[] } {
  const given = Object.keys(query).filter((key) => query[key] !== undefined);
  const values = new Map(Object.entries(read(query, keys)));
  return {
    unknown: given.filter((key) => !values.has(key)),
    unreadable: given.filter((key) => values.has(key) && values.get(key) === undefined),
  };
}

/** Any text. Whatever takes it must say if it is wrong. */
export const anyText: Reader<string> = (text) => text;

export const aNumber: Reader<number> = (text) => attempt(() => parseNumber(text)).value;

/** The most that the core's counts can hold. */
export const LARGEST_COUNT = 2 ** 32 - 1;

export function aCount(least: number = 0, most: number = LARGEST_COUNT): Reader<number> {
  return (text) => {
    const number = aNumber(text) ?? Number.NaN;
    return Number.isInteger(number) && number >= least && number <= most ? number : undefined;
  };
}

export function oneOf<const T extends string>(options: readonly T[]): Reader<T> {
  return (text) => options.find((option) => option === text.toLowerCase());
}

export const aFlag: Reader<boolean> = (text) => {
  const word = oneOf(["true", "false"])(text);
  return word && word === "true";
};

/** Between `least` and `most` items, separated by commas. */
export function listOf<T>(
  item: Reader<T>,
  least: number = 1,
  most: number = Number.POSITIVE_INFINITY,
): Reader<T[]> {
  return (text) => {
    const items = text.split(/[,，]/).map(item);
    const fits = items.length >= least && items.length <= most;
    return fits && items.every((each) => each !== undefined) ? items : undefined;
  };
}
