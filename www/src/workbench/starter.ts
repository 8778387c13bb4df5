/** The text that New starts from. */

import type { Translate } from "../ui/element";

export function starter(t: Translate): string {
  return `format = 1
name = "${t("My rule", "我的规则")}"
kind = "ladder"
start = 1000 # ${t("A new team's rating", "新队伍的天梯分")}

# ${t("What the heatmap and the audit cover", "热力图和审计覆盖的范围")}
[domain]
scores = [0, 100]
gap = 400

# ${t("Each gets a slider", "每个参数都有一个滑块")}
[params]
stake = 30

# ${t("gap: the winner's rating minus the loser's", "gap：胜方天梯分减负方天梯分")}
# ${t("margin: the winner's score minus the loser's", "margin：胜方得分减负方得分")}
[steps]
surprise = "sigmoid(-gap / 100)"

# ${t("The changes of rating", "天梯分的变化")}
[win]
winner = "round(stake * surprise)"
loser = "-round(stake * surprise)"
`;
}
