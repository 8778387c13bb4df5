/** What a published document needs of the site's script. */

import { preference } from "../app/preferences";
import { formatQuery, parseQuery } from "../app/query";
import { asTheme, PREFERS_DARK } from "../ui/root";
import "./element";

/** Does nothing in the site itself. */
export function connectDocument(): void {
  const page = document.querySelector<HTMLElement>(".published");
  if (!page) return;
  followTheme(page);
  connectExamples(page);
  carryGame(page);
}

/** The theme that the reader chose on the site, if the document shares its origin, or the system's. */
function followTheme(page: HTMLElement): void {
  const dark = matchMedia(PREFERS_DARK);
  const apply = (): void => {
    const theme = asTheme(preference("theme")) ?? (dark.matches ? "dark" : "light");
    page.dataset.theme = theme;
    page.querySelector("ladder-calculator")?.setAttribute("theme", theme);
  };
  dark.addEventListener("change", apply);
  apply();
}

/** Makes each "Try it" link load its game, on its way to the calculator. */
function connectExamples(page: HTMLElement): void {
  for (const link of page.querySelectorAll<HTMLElement>("a.try")) {
    const list = (key: string): number[] => link.dataset[key]?.split(",").map(Number) ?? [];
    link.addEventListener("click", () => {
      const game = { ratings: list("ratings"), scores: list("scores") };
      page.querySelector("ladder-calculator")?.show(game);
    });
  }
}

/** A game in the address opens in the calculator, and goes along with the links to the site. */
function carryGame(page: HTMLElement): void {
  const { ratings, scores } = parseQuery(location.search);
  const game = formatQuery({ ratings, scores });
  if (!game) return;
  Object.assign(page.querySelector("ladder-calculator") ?? {}, { ratings, scores });
  for (const link of page.querySelectorAll<HTMLAnchorElement>("nav.toolbar a")) {
    if (link.hash) link.hash += `&${game}`;
    else link.search = game;
  }
}
