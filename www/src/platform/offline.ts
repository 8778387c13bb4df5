// Makes the site installable, and usable with the network off.

/**
 * Registers the service worker and the manifest. Does nothing in a page opened from a file, or in
 * one that only borrows the site's script: the `sw.js` beside that would be someone else's.
 */
export function keepOffline(): void {
  const isSite = document.querySelector('meta[name="ladderlab-site"]') !== null;
  if (!isSite || location.protocol === "file:" || !("serviceWorker" in navigator)) return;

  navigator.serviceWorker
    .register("sw.js", { updateViaCache: "none" })
    .then(() => {
      const link = document.createElement("link");
      link.rel = "manifest";
      link.href = "manifest.webmanifest";
      document.head.append(link);
    })
    .catch((error: unknown) => console.warn("This page will not work offline.", error));
}
