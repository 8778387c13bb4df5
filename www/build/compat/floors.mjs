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
  "the script asks whether it is there": [],
  "it is the name of a method of ours or of a library's": [],
  "without it the page is plainer, and still whole": [],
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
  const excused = new Set(Object.values(EXCUSED).flat());
  return [...features].flatMap(([name, entries]) => {
    const late = BROWSERS.flatMap(([browser, floor]) => {
      const version = Math.min(...entries.map((entry) => since(entry, browser)));
      if (version <= Number(floor)) return [];
      return [version === Infinity ? `not in ${browser}` : `${browser} ${version}`];
    });
    return late.length === 0 || excused.has(name) ? [] : [`${name} (${late.join(", ")})`];
  });
}
