// Drives WebKitGTK's MiniBrowser through its WebDriver, on a virtual display. Playwright drives only
// its own build of WebKit, which Debian does not have.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "./support.js";

export const hasWebKit =
  spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v xvfb-run"]).status === 0;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page: the first element that fits, and has this text if any is given. */
function find(selector, text) {
  const roots = [document, document.querySelector("ladder-calculator")?.shadowRoot ?? document];
  const all = roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const found = all.find((element) => !text || element.textContent.trim() === text);
  if (found) found.scrollIntoView({ block: "center" });
  return found ?? null;
}

export class WebKit {
  #driver;
  #url;

  /** `home` is an empty folder for whatever the browser stores. */
  async start(home) {
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    this.#driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      // There is no graphics card, and no accessibility bus to wait for.
      env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
    });
    await expect(() => this.#send("/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await this.#send("/session", { capabilities: {} });
    this.#url += `/session/${sessionId}`;
  }

  stop() {
    process.kill(-this.#driver.pid);
  }

  async #send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(this.#url + path, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async goto(url) {
    for (const next of ["about:blank", url]) await this.#send("/url", { url: next });
  }

  /** What `script` returns in the page. */
  run(script, ...args) {
    return this.#send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async #element(selector, text = "") {
    let found;
    const look = async () => {
      found = await this.run(find, selector, text);
      return found;
    };
    await expect.poll(look, { message: `${selector} ${text}`, timeout: 60_000 }).not.toBeNull();
    return found;
  }

  async click(selector, text) {
    const [id] = Object.values(await this.#element(selector, text));
    await this.#send(`/element/${id}/click`, {});
  }

  /** Types over what a field holds. */
  async type(selector, text) {
    const field = await this.#element(selector);
    await this.run((it) => [it.focus(), it.select?.()], field);
    const actions = [...text].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value: value === "\n" ? "\ue006" : value })),
    );
    await this.#send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** An assertion on what `read` finds in an element, by default its text. */
  sees(selector, read = (element) => element.textContent.trim()) {
    const look = () =>
      this.run(`(s) => { const it = (${find})(s); return it && (${read})(it) }`, selector);
    return expect.poll(look, { message: selector, timeout: 60_000 });
  }
}
