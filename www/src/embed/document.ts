/** What a published document needs of the site's script. */

import "./element";

/** Makes each "Try it" link load its game, on its way to the calculator. */
export function connectExamples(): void {
  for (const link of document.querySelectorAll<HTMLElement>(".published a.try")) {
    const list = (key: string): number[] => link.dataset[key]?.split(",").map(Number) ?? [];
    link.addEventListener("click", () => {
      const game = { ratings: list("ratings"), scores: list("scores") };
      document.querySelector("ladder-calculator")?.show(game);
    });
  }
}
