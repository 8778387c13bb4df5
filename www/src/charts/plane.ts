/** From what the page knows to the core's planes and heatmaps. */

import { borrow, type Given, type Heatmap, Plane, type PlaneSpec, type Style } from "../core";
import type { HeldRule } from "../rules/rule";
import { download } from "../ui/download";
import type { Look } from "../ui/element";

/** What a heatmap shows. */
export interface Scene extends PlaneSpec {
  readonly rule: HeldRule;
  /** The game's state and inputs, where they are not the defaults. */
  readonly given?: readonly Given[];
  /** The rule to subtract, for a difference map. */
  readonly minus?: HeldRule | undefined;
}

/** Values that are all the same if and only if two scenes are. */
export function identity({ rule, minus, ...spec }: Scene): unknown[] {
  return [rule.info.source, minus?.info.source, JSON.stringify(spec)];
}

export function withPlane<T>({ rule, minus, given, ...spec }: Scene, use: (plane: Plane) => T): T {
  const own = rule.inGame(spec.game, given, (core) => new Plane(core, spec));
  return borrow(own, (plane) => {
    if (minus) plane.subtract(minus.core);
    return use(plane);
  });
}

/** Draws a heatmap, and returns it to be read and then freed. */
export function drawHeatmap(scene: Scene, style: Style, canvas: HTMLCanvasElement): Heatmap {
  const heatmap = withPlane(scene, (plane) => plane.heatmap(style));
  heatmap.draw(canvas);
  return heatmap;
}

export const FORMATS = ["png", "svg", "csv"] as const;

/** Saves a heatmap at a size that suits a document, whatever the size of the screen. */
export function saveHeatmap(
  from: Element,
  scene: Scene,
  look: Look,
  format: (typeof FORMATS)[number],
): void {
  const rules = [scene.rule, scene.minus].flatMap((rule) => rule?.fileStem ?? []);
  const name = `${rules.join("-minus-")}-${scene.layer}.${format}`;
  const style = { width: 900, height: 700, ratio: 1, titled: true, ...look };
  if (format === "png") {
    const canvas = document.createElement("canvas");
    drawHeatmap(scene, { ...style, ratio: 2 }, canvas).free();
    canvas.toBlob((blob) => blob && download(from, name, blob));
  } else {
    const heatmap = withPlane(scene, (plane) => plane.heatmap(style));
    const text = borrow(heatmap, () => heatmap[format]());
    download(from, name, text, format === "svg" ? "image/svg+xml" : "text/csv");
  }
}
