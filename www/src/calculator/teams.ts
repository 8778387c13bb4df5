import type { Translate } from "../ui/element";

export function teamName(t: Translate, team: number): string {
  return [t("Me", "我"), t("Opponent", "对手")][team] ?? t(`Team ${team + 1}`, `队伍 ${team + 1}`);
}
