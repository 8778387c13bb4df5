// bench.json: each figure as a number under its own name, and the rest under `details`.

import { readFile } from "node:fs/promises";
import { arch, availableParallelism, cpus, totalmem, type } from "node:os";
import { replaceFile } from "../build/files.mjs";

/** @typedef {import("./shared/measure.mjs").Figure} Figure */

/** @param {Figure} figure */
function isMet({ value, atLeast = -Infinity, atMost = Infinity }) {
  return value >= atLeast && value <= atMost;
}

/**
 * Adds figures to the file, and keeps those of other suites.
 * @param {string} path
 * @param {Figure[]} figures
 * @param {string} runtime
 */
export async function record(path, figures, runtime) {
  const { details = {}, ...values } = JSON.parse(await readFile(path, "utf8").catch(() => "{}"));
  const machine = {
    cpu: cpus()[0]?.model,
    cores: availableParallelism(),
    memory_gb: Math.round(totalmem() / 2 ** 30),
    system: `${type()} ${arch()}`,
    runtime,
  };
  for (const figure of figures) {
    const { name, value, atLeast, atMost, caveat, cases } = figure;
    const target = { at_least: atLeast, at_most: atMost };
    values[name] = value;
    details[name] = { target, met: isMet(figure), caveat, cases, machine, measured: new Date() };
  }
  await replaceFile(path, `${JSON.stringify({ ...values, details }, null, 2)}\n`);
}

/** @param {Figure} figure */
export function print(figure) {
  const { name, value, atLeast, atMost, cases } = figure;
  /** @param {number} number */
  const short = (number) => Number(number.toPrecision(3));
  const target = Object.entries({ "at least": atLeast, "at most": atMost })
    .flatMap(([words, bound]) => (bound === undefined ? [] : `${words} ${bound}`))
    .join(" and ");
  const verdict = target && `: ${isMet(figure) ? "met" : "MISSED"} (${target})`;
  console.log(`\n${name} = ${short(value)}${verdict}`);
  if (figure.caveat) console.log(`Note: ${figure.caveat}.`);
  const tidy = JSON.stringify(cases, (_, part) => (typeof part === "number" ? short(part) : part));
  console.table(JSON.parse(tidy));
}
