// WebAssembly travels inside the script, because a page opened from a file may not fetch.

import { unpack } from "./lzma";

/** Compiles the string that importing a `.wasm` file gives. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(unpack(atob(packed)));
}
