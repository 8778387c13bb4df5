/** The state of a view: the keys and values of its URL. */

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

/** The change that removes these keys. */
export function without(keys: readonly string[]): Query {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}
