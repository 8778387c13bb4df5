/** The calculator's WebAssembly module. Nothing here may be called before `startCore` resolves. */

import init, { type Problem } from "../generated/calculator";
import packed from "../generated/calculator_bg.wasm";
import { compile } from "./platform/wasm";

export * from "../generated/calculator";

let started: Promise<unknown> | undefined;

export function startCore(): Promise<unknown> {
  started ??= compile(packed).then((module) => init({ module_or_path: module }));
  return started;
}

/** A value, or the fault in the user's input that prevented it. */
export type Attempt<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

export function isProblem(thrown: unknown): thrown is Problem {
  return typeof (thrown as Problem | undefined)?.message?.en === "string";
}

/** Catches what the core throws about a user's input. Anything else is a bug, and goes on. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown };
    throw thrown;
  }
}

export function problem(en: string, zh: string): Problem {
  return { kind: "invalid", message: { en, zh }, help: undefined, place: undefined };
}

/** Lends a WebAssembly object to `use`, then frees it. */
export function borrow<O extends { free(): void }, T>(object: O, use: (object: O) => T): T {
  try {
    return use(object);
  } finally {
    object.free();
  }
}
