/** What a published document needs of the site's script. */

import { preference } from "../app/preferences";
import { formatQuery, parseQuery } from "../app/query";
import { startCore, type Transcript } from "../core";
import { startIfSupported } from "../platform/support";
import { named } from "../rules/rule";
import { asTheme, PREFERS_DARK } from "../ui/root";
import "./element";

/** Does nothing in the site itself. */
export function connectDocument(): void {
  const page = document.querySelector<HTMLElement>(".published");
  if (!page) return;
  followTheme(page);
  connectExamples(page);
  connectSeason(page);
  carryGame(page);
  startIfSupported().catch(() => page.classList.add("lifeless"));
  if (location.href === "about:srcdoc") stayInFrame(page);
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
      const entries = link.dataset.with?.split(",").map((entry) => entry.split(":")) ?? [];
      const given = entries.map(([name = "", ...cells]) => ({ name, values: cells.map(Number) }));
      page.querySelector("ladder-calculator")?.show(game, given);
    });
  }
}

/** Gives a season's own script a way to load a game, with all the state that led up to it. */
function connectSeason(page: HTMLElement): void {
  const calculator = page.querySelector("ladder-calculator");
  const openGame = async (season: Transcript): Promise<void> => {
    await startCore();
    calculator?.show(...named(calculator.rule ?? "").core.lastGame(season));
  };
  Object.assign(page, { openGame });
}

/** A game in the address opens in the calculator. The links to the site take along the whole query. */
function carryGame(page: HTMLElement): void {
  const query = parseQuery(location.search);
  const { ratings, scores, with: given } = query;
  if (ratings ?? scores ?? given)
    Object.assign(page.querySelector("ladder-calculator") ?? {}, { ratings, scores, with: given });
  const state = formatQuery(query);
  if (!state) return;
  for (const link of page.querySelectorAll<HTMLAnchorElement>("nav.toolbar a")) {
    if (link.hash) link.hash += `&${state}`;
    else link.search = state;
  }
}

/** A preview has no address of its own, so `#formulas` would load the page around it. */
function stayInFrame(page: HTMLElement): void {
  page.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const target = link?.getAttribute("href") ?? "";
    if (target.startsWith("#")) {
      event.preventDefault();
      location.replace(`about:srcdoc${target}`);
    } else if (link) link.target = "_blank";
  });
}
