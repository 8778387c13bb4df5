// Serves a built site on the loopback interface. `cargo xtask serve` runs this.

import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const HOST = "127.0.0.1";

/**
 * Takes a free port if `port` is busy.
 * @param {string} servedir
 * @param {number} port
 */
export async function serve(servedir, port) {
  const server = await context({ logLevel: "silent" });
  const listen = (/** @type {number} */ port) => server.serve({ servedir, host: HOST, port });
  const chosen = await listen(port).catch(() => listen(0));
  return { url: `http://${HOST}:${chosen.port}/`, stop: () => server.dispose() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = "", port] = process.argv.slice(2);
  const { url } = await serve(folder, Number(port));
  console.log(`ladderlab is at ${url} (Ctrl+C stops it)`);
}
