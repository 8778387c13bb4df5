// WebAssembly travels inside the script, because a page opened from a file may not fetch.

import { XzReadableStream } from "xz-decompress";

/** Compiles the string that importing a `.wasm` file gives. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const xz = new Uint8Array(text.length);
  // An index loop: `Uint8Array.from` goes through an iterator, which delays the first answer.
  for (let i = 0; i < text.length; i++) xz[i] = text.charCodeAt(i);
  const bytes = new XzReadableStream(new Blob([xz]).stream());
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}
