/** The site's views, in the order of the menu. */

import { CalculatorView } from "../calculator/view";
import type { Text } from "../core";
import { GalleryView } from "../gallery/view";
import type { View } from "./view";

export interface ViewEntry {
  /** Its name in the URL. */
  readonly name: string;
  readonly title: Text;
  /** Whether the menu lists it. */
  readonly listed: boolean;
  readonly create: () => View | Promise<View>;
}

export const VIEWS: readonly [ViewEntry, ...ViewEntry[]] = [
  {
    name: "calc",
    title: { en: "Calculator", zh: "计算器" },
    listed: true,
    create: () => new CalculatorView(),
  },
  {
    name: "gallery",
    title: { en: "Gallery", zh: "历代对比" },
    listed: true,
    create: () => new GalleryView(),
  },
];
