// Links the chunks of the site build. They are classic scripts, because a page opened from a file
// may not load modules.

/** A chunk in CommonJS form; `load` stands for `import()`. */
type Chunk = (
  module: { exports: unknown },
  require: (name: string) => unknown,
  load: (name: string) => Promise<unknown>,
) => void;

/**
 * Runs the chunk `entry`. `chunks` holds those inside the page, and `needs` lists the files that
 * must arrive before each chunk that is loaded on demand can run.
 */
export function start(
  entry: string,
  chunks: Record<string, Chunk>,
  needs: Record<string, string[]>,
): void {
  const modules = new Map<string, { exports: unknown }>();
  const downloads = new Map<string, Promise<void>>();

  function run(name: string): unknown {
    let module = modules.get(name);
    if (!module) {
      module = { exports: {} };
      modules.set(name, module);
      try {
        (chunks[name] as Chunk)(module, run, load);
      } catch (error) {
        modules.delete(name);
        throw error;
      }
    }
    return module.exports;
  }

  async function load(name: string): Promise<unknown> {
    const files = (needs[name] ?? []).map((file) => downloads.get(file) ?? download(file));
    // A failure waits for the other files, or a second try would join a download about to fail.
    await Promise.allSettled(files);
    await Promise.all(files);
    return run(name);
  }

  function download(name: string): Promise<void> {
    // The file hands its chunk to its own element, so no global name is needed.
    const script: HTMLScriptElement & { chunk?: Chunk } = document.createElement("script");
    const done = new Promise<void>((resolve, reject) => {
      script.onload = script.onerror = () => {
        script.remove();
        if (script.chunk) {
          chunks[name] = script.chunk;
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

  run(entry);
}
