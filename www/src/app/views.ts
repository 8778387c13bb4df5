/** The site's views, in the order of the menu. Only the first two are in the first load. */

import { CalculatorView } from "../calculator/view";
import type { Text } from "../core";
import { GalleryView } from "../gallery/view";
import type { View } from "./view";

export interface ViewEntry {
  /** Its name in the URL. */
  readonly name: string;
  readonly title: Text;
  readonly create: () => View | Promise<View>;
}

export const VIEWS: readonly [ViewEntry, ...ViewEntry[]] = [
  { name: "calc", title: { en: "Calculator", zh: "计算器" }, create: () => new CalculatorView() },
  { name: "gallery", title: { en: "Gallery", zh: "历代对比" }, create: () => new GalleryView() },
  {
    name: "seasons",
    title: { en: "Seasons", zh: "赛季" },
    create: async () => (await import("../season/view")).openSeasons(),
  },
  {
    name: "workbench",
    title: { en: "Workbench", zh: "规则工坊" },
    create: async () => (await import("../workbench/view")).openWorkbench(),
  },
  {
    name: "ranks",
    title: { en: "Ranks", zh: "段位" },
    create: async () => new (await import("../ranks/view")).RanksView(),
  },
  {
    name: "search",
    title: { en: "Gomoku", zh: "五子棋" },
    create: async () => new (await import("../search/view")).SearchView(),
  },
];
