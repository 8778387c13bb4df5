// Loads the site's chunks on demand. They are classic scripts, because a page opened from a file may
// not load modules.

/** Set by the build: the files that must arrive before each chunk can run. */
declare const NEEDS: Record<string, string[]>;

/** A chunk in CommonJS form; `load` stands for `import()`. */
type Chunk = (
  module: { exports: unknown },
  require: (name: string) => unknown,
  load: (name: string) => Promise<unknown>,
) => void;

const chunks = new Map<string, Chunk>();
const modules = new Map<string, { exports: unknown }>();
const downloads = new Map<string, Promise<void>>();

/** Offers the exports of the chunks that are inside the page to those that are not. */
export function provide(inPage: Record<string, unknown>): void {
  for (const [name, exports] of Object.entries(inPage)) modules.set(name, { exports });
}

export async function loadChunk(name: string): Promise<unknown> {
  const files = (NEEDS[name] ?? []).map((file) => downloads.get(file) ?? download(file));
  // A failure waits for the other files, or a second try would join a download about to fail.
  await Promise.allSettled(files);
  await Promise.all(files);
  return run(name);
}

function run(name: string): unknown {
  let module = modules.get(name);
  if (!module) {
    module = { exports: {} };
    modules.set(name, module);
    try {
      (chunks.get(name) as Chunk)(module, run, loadChunk);
    } catch (error) {
      modules.delete(name);
      throw error;
    }
  }
  return module.exports;
}

function download(name: string): Promise<void> {
  // The file hands its chunk to its own element, so no global name is needed.
  const script: HTMLScriptElement & { chunk?: Chunk } = document.createElement("script");
  const done = new Promise<void>((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.chunk) {
        chunks.set(name, script.chunk);
        resolve();
      } else {
        downloads.delete(name);
        reject(new Error(`Cannot load ${script.src}`));
      }
    };
  });
  downloads.set(name, done);
  script.src = `assets/${name}`;
  document.head.append(script);
  return done;
}
