// WebAssembly travels inside the script, because a page opened from a file may not fetch.

/** Compiles the string that importing a `.wasm` file gives. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  // An index loop: `Uint8Array.from` goes through an iterator, which delays the first answer.
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  const bytes = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}
