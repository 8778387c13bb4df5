// The build's check of its own output against the browser floors.

import { inModule, inScript, inStyles } from "./features.mjs";
import { aboveFloors } from "./floors.mjs";

/**
 * Throws if anything that went into the site needs a newer browser than the site says.
 * @param {{ scripts: Iterable<string>, styles: Iterable<string>, modules: Uint8Array[] }} built
 */
export function checkFloors({ scripts, styles, modules }) {
  const found = [
    ...Array.from(scripts, inScript),
    ...Array.from(styles, inStyles),
    ...modules.map(inModule),
  ];
  const late = aboveFloors(new Map(found.flatMap((features) => [...features])));
  if (late.length === 0) return;
  throw new Error(
    `these are newer than src/platform/floors.json allows:\n  ${late.sort().join("\n  ")}\n` +
      "Do without them, raise the floors, or excuse them in build/compat/floors.mjs.",
  );
}
