/** Choosing a team, by hand or by a link. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Translate } from "../ui/element";
import type { Part } from "../ui/parts";

/** A choice among what may be thousands of teams, whose options are built only when they change. */
export function teamPicker(
  label: string,
  teams: readonly string[],
  team: string | undefined,
  onChange: (team: string | undefined) => void,
): TemplateResult {
  const changed = (event: Event): void =>
    onChange(teams[(event.target as HTMLSelectElement).selectedIndex - 1]);
  const options = (): TemplateResult[] =>
    [undefined, ...teams].map(
      (name) => html`<option .selected=${live(name === team)}>${name ?? "—"}</option>`,
    );
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${changed}>${guard([teams.join("\n"), team], options)}</select>
  </label>`;
}

/** Says so if the team asked for is not among `teams`. */
export function missingTeam(
  t: Translate,
  teams: readonly string[],
  asked: string | undefined,
): Part {
  if (asked === undefined || teams.includes(asked)) return nothing;
  return html`<p class="note" role="status">
    ${t(`“${asked}” is not in these standings.`, `这份排行榜中没有“${asked}”。`)}
  </p>`;
}
