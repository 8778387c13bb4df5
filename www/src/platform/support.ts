/** Whether the page can run here. The site's message that it cannot is in index.html. */

import { startCore } from "../core";

/**
 * Rejects below the floors. The module's own needs are those of Chrome and Safari, and `<dialog>`
 * came with the oldest Firefox.
 */
export async function startIfSupported(): Promise<void> {
  if (!("HTMLDialogElement" in globalThis)) throw new Error("this browser is too old");
  await startCore();
}

/** Hides the site's message, until the core fails to start or the host blocks a Worker. */
export function watchSupport(): void {
  const { classList } = document.documentElement;
  const fail = (): void => {
    classList.remove("supported");
    const message = document.getElementById("unsupported");
    if (message) document.body.prepend(message);
  };
  classList.add("supported");
  startIfSupported().catch(fail);
  document.addEventListener("securitypolicyviolation", ({ blockedURI, disposition }) => {
    if (disposition === "enforce" && blockedURI.startsWith("blob")) fail();
  });
}
