// Writes a site into a folder that may be being served, and may hold other things.

import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** The names that script.mjs gives chunks. */
const CHUNK = /-[A-Z2-7]{8}\.js$/;

/**
 * Writes a file so that no reader sees half of it.
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export async function replaceFile(path, contents) {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, path);
}

/**
 * Writes the files in order, then removes the chunks of earlier builds.
 * @param {string} folder
 * @param {Map<string, string>} files
 */
export async function writeSite(folder, files) {
  for (const [name, contents] of files) await replaceFile(join(folder, name), contents);
  for (const name of await readdir(join(folder, "assets")).catch(() => [])) {
    if (CHUNK.test(name) && !files.has(`assets/${name}`)) await rm(join(folder, "assets", name));
  }
}
