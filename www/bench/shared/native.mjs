// Building, running and weighing native programs.

import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { WWW } from "../../build/bundle.mjs";

/** @returns {string} The path of the release build. */
export function buildProgram() {
  const args = [
    "build",
    "--release",
    "-p",
    "ladderlab",
    "--message-format=json-render-diagnostics",
  ];
  const messages = execFileSync("cargo", args, {
    cwd: join(WWW, ".."),
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const artifacts = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return artifacts.findLast(({ executable, target }) => executable && target.name === "ladderlab")
    .executable;
}

/** @param {string[]} command */
export function run([program = "", ...args]) {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

/**
 * In MB, or NaN where there is no GNU time.
 * @param {string[]} command
 */
export function peakMemory(command) {
  const { status, stderr } = spawnSync("time", ["-f", "%M", ...command], { encoding: "utf8" });
  return status === 0 ? Number(stderr.trim().split("\n").at(-1)) * 1.024e-3 : Number.NaN;
}
