/** The texts that New starts from. */

import type { Translate } from "../ui/element";

/** Each one's name and text. */
export function starters(t: Translate): [name: string, text: string][] {
  const starter = (name: string, top: string, domain: string, body: string): [string, string] => [
    name,
    `format = 2
name = "${name}"
kind = "ladder"
${top}

# ${t("What the heatmap and the audit cover", "热力图和审计覆盖的范围")}
[domain]
${domain}

${body}
`,
  ];
  const start = (rating: number): string =>
    `start = ${rating} # ${t("A new team's rating", "新队伍的天梯分")}`;
  const params = `# ${t("Each gets a slider", "每个参数都有一个滑块")}\n[params]`;
  const steps = `# ${t("Worked out for each team. other.x is the opponent's x.", "对每支队伍各算一遍。other.x 是对手的 x。")}\n[steps]`;
  const next = `# ${t("The values after the game", "赛后的值")}\n[next]`;
  return [
    starter(
      t("Blank rule", "空白规则"),
      start(1000),
      "scores = [0, 100]\ngap = 400",
      `${params}
stake = 30

# ${t("result is 1 for a win, 0.5 for a draw and 0 for a loss", "result：胜为 1，平为 0.5，负为 0")}
${next}
rating = "rating + stake * (result - 0.5)"`,
    ),
    starter(
      t("Elo with a K table", "分档 K 值的 Elo"),
      start(1500),
      "scores = [0, 10]\ngap = 800",
      `${params}
scale = 400

# ${t("[from this many games, K]", "[已赛场数起点, K]")}
[tables]
k = [[0, 40], [10, 30], [30, 20]]

${steps}
expected = "1 / (1 + 10^((other.rating - rating) / scale))"

${next}
rating = "rating + round(lookup(k, games) * (result - expected))"`,
    ),
    starter(
      t("Margin ladder", "分差天梯"),
      start(1000),
      "scores = [0, 100]\ngap = 400",
      `${params}
stake = 0.5
lead_per_point = 10 # ${t("The rating lead that is worth a point of margin", "天梯分领先多少，相当于 1 分的分差")}

${steps}
margin = "score - other.score"
par = "(rating - other.rating) / lead_per_point"

${next}
rating = "rating + round(stake * (margin - par))"`,
    ),
    starter(
      t("Four-team ladder", "四队天梯"),
      `${start(1500)}\nteams = 4`,
      "scores = [0, 100]\ngap = 800",
      `${params}
k = 12

${steps}
expected = "1 / (1 + 10^((other.rating - rating) / 400))"

# ${t("sum(…) runs over the other three teams", "sum(…) 对其他三队求和")}
${next}
rating = "rating + sum(round(k * (result - expected)))"`,
    ),
  ];
}
