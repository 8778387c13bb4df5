// Holds what is built to the oldest browsers that the site says it runs in.

import { FLOORS } from "../bundle.mjs";

/** Phones have the floor of the desktop browser with their engine. */
const BROWSERS = /** @type {const} */ ([
  ["chrome", FLOORS.chrome],
  ["webview_android", FLOORS.chrome],
  ["firefox", FLOORS.firefox],
  ["safari", FLOORS.safari],
  ["safari_ios", FLOORS.safari],
]);

/** Newer features that may be used, by why an older browser comes to no harm. */
const EXCUSED = {
  "the code asks whether it is there": `
    .createHTML, .createPolicy, .getComposedRanges, .isInputPending, .share, .timeRemaining,
    Intl.Segmenter, Navigator.canShare, Navigator.connection, Navigator.deviceMemory,
    Navigator.scheduling, Navigator.share, Symbol.dispose, cancelIdleCallback, requestIdleCallback,
    content-visibility, content-visibility: auto, math-style: compact`,
  "the editor uses it only where there is an EditContext": `
    .getTextFormats, .updateCharacterBounds, .updateSelection, .updateSelectionBounds, .updateText`,
  "it is the name of a method of ours or of a library's": `
    .addElement, .annotation, .build, .destroy, .dispatch, .draw, .forget, .getViewport, .inputs,
    .local, .move, .phrase, .range, .run, .scan, .side, .sync, .take, .token, .touches, .use, .yield`,
  "its prefixed form stands beside it": "user-select",
  "without it the page is plainer, and still whole": `
    -webkit-tap-highlight-color, :has, @container, @page, break-after: avoid, container-type,
    container-type: inline-size, cqw, cursor: crosshair, cursor: default, cursor: pointer,
    font-family: math, math-depth, math-style, resize, resize: vertical, scrollbar-width,
    scrollbar-width: none, text-size-adjust`,
};

/**
 * The first version that has a feature without a flag or prefix, and has it still.
 * @param {import("./features.mjs").Entry} entry
 * @param {typeof BROWSERS[number][0]} browser
 */
function since(entry, browser) {
  const versions = [entry.__compat?.support[browser] ?? []]
    .flat()
    .filter((it) => !(it.flags || it.prefix || it.alternative_name))
    .filter((it) => !it.version_removed || it.partial_implementation)
    .map((it) => Number.parseFloat(String(it.version_added).replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

/**
 * A line for each feature that some browser lacks at its floor.
 * @param {import("./features.mjs").Features} features
 */
export function aboveFloors(features) {
  const excused = new Set(Object.values(EXCUSED).flatMap((list) => list.trim().split(/,\s+/)));
  return [...features].flatMap(([name, entries]) => {
    const late = BROWSERS.flatMap(([browser, floor]) => {
      const version = Math.min(...entries.map((entry) => since(entry, browser)));
      if (version <= Number(floor)) return [];
      return [version === Infinity ? `not in ${browser}` : `${browser} ${version}`];
    });
    return late.length === 0 || excused.has(name) ? [] : [`${name} (${late.join(", ")})`];
  });
}
