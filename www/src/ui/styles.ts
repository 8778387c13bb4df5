/** Adds the styles of a view that is loaded on demand. */
export function addStyles(css: string): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}
