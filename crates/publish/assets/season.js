// A published season's search, and its views of a team and of a game. It goes into the page as it
// is, so that publishing needs no JavaScript tools. Its words are in the page's templates.

/**
 * @typedef {{ opponent: number, win: string, loss: string, chance: string, expected: string }} Prospect
 * @typedef {{ name: string, figures: string[], start: string, prospects: Prospect[] }} Team
 * @typedef {{ seats: number[], teams: number[], scores: number[], idle_days: number[] }} Transcript
 * @typedef {object} Season As src/season/data.rs writes it.
 * @property {Team[]} teams
 * @property {Transcript} transcript
 * @property {string[]} dates
 * @property {number[]} endings
 * @property {string[]} changes
 * @property {string[]} ratings
 * @property {boolean} hasMargins
 * @property {boolean} readsSeat
 * @property {number[]} typical
 * @property {number} bystander
 * @typedef {{ index: number, own: number, seats: number[] }} Game Seats index the lists above.
 */

/** The rows that a list opens with, and those that each press adds. */
const [FIRST_ROWS, MORE_ROWS] = [20, 500];
const OWN_TEAM = "ladderlab.team";

/** The site's script, where the page has it, adds a way into the calculator.
 * @type {HTMLElement & { openGame?: (transcript: Transcript) => Promise<void> }} */
const page = document.body;
const view = one(page, "#view");
/** How far each view was scrolled, and each list unfolded, for when the reader comes back.
 * @type {Map<string, number>} */
const left = new Map();

/** @template T @param {ArrayLike<T>} list @param {number} index */
function at(list, index) {
  return /** @type {T} */ (list[index]);
}

/** @param {ParentNode} parent @param {string} selector */
function one(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** @param {string} name */
function slot(name) {
  return one(view, `[data-slot="${name}"]`);
}

/** @param {string} id */
function template(id) {
  return document.importNode(
    /** @type {HTMLTemplateElement} */ (one(page, `#${id}`)).content,
    true,
  );
}

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {Record<string, string>} texts By the names of their slots. */
function fill(texts) {
  for (const [name, text] of Object.entries(texts)) slot(name).textContent = text;
}

/** @param {Record<string, string>} keys */
function address(keys) {
  return `#${new URLSearchParams(keys)}`;
}

/** @param {Team} team */
function teamLink({ name }) {
  return element("a", { class: "name", href: address({ team: name }), dir: "auto" }, name);
}

/** A change in its colour, which opens a game if the page can.
 * @param {string} text @param {Record<string, string>} [keys] */
function change(text, keys) {
  const tone = { class: { "+": "gain", "−": "loss" }[text.charAt(0)] ?? "" };
  if (!keys || !page.openGame) return element("b", tone, text);
  return element("a", { class: `change ${tone.class}`, href: address(keys) }, text);
}

/** @template T @param {string} name @param {T[]} items @param {(item: T) => (Node | string)[]} cells */
function list(name, items, cells) {
  const [box, key] = [slot(name), `${name} ${location.hash}`];
  const [body, more, headings] = [
    one(box, "tbody"),
    one(box, "button"),
    box.querySelectorAll("th"),
  ];
  /** @param {number} count */
  const extend = (count) => {
    for (const item of items.slice(body.children.length, count)) {
      const row = cells(item).map((cell, i) =>
        element("td", { class: at(headings, i).className }, cell),
      );
      body.append(element("tr", {}, ...row));
    }
    left.set(key, count);
    more.hidden = count >= items.length;
    one(more, "span").textContent = `${count} / ${items.length}`;
  };
  more.addEventListener("click", () => extend(body.children.length + MORE_ROWS));
  extend(left.get(key) ?? FIRST_ROWS);
}

/** @param {Season} season @param {number} team */
function gamesOf({ transcript }, team) {
  /** @type {Game[]} */
  const games = [];
  let first = 0;
  transcript.seats.forEach((count, index) => {
    const seats = Array.from({ length: count }, (_, seat) => first + seat);
    const own = seats.find((seat) => transcript.teams[seat] === team);
    if (own !== undefined) games.push({ index, own, seats });
    first += count;
  });
  return games;
}

/** @param {Season} season @param {Team} team @param {Game[]} games */
function drawHistory({ ratings, dates }, { start }, games) {
  const shown = [start, ...games.map(({ own }) => at(ratings, own))];
  const values = shown.map((text) => Number(text.replace("−", "-")));
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const heights = values.map((value) => (high > low ? (100 * (high - value)) / (high - low) : 50));
  /** @param {number} point */
  const when = (point) => {
    const game = games[Math.max(0, point - 1)];
    return game ? at(dates, game.index) || `#${game.index + 1}` : "";
  };
  const [figure, dot] = [slot("history"), slot("dot")];
  const plot = one(figure, "svg");
  figure.hidden = games.length === 0;
  plot.setAttribute("viewBox", `0 0 ${games.length} 100`);
  one(plot, "polyline").setAttribute(
    "points",
    heights.map((y, x) => `${x},${y.toFixed(1)}`).join(" "),
  );
  fill({ high: at(shown, values.indexOf(high)), low: at(shown, values.indexOf(low)) });
  fill({ first: when(0), last: when(games.length) });
  /** @param {number} point */
  const mark = (point) => {
    dot.style.left = `${(100 * point) / games.length}%`;
    dot.style.top = `${heights[point]}%`;
  };
  mark(games.length);
  figure.onpointermove = figure.onpointerdown = ({ clientX }) => {
    const box = plot.getBoundingClientRect();
    const point = Math.round(
      games.length * Math.max(0, Math.min(1, (clientX - box.left) / box.width)),
    );
    mark(point);
    fill({ reading: point ? `${when(point)}: ${shown[point]}` : start });
  };
}

/** Wins, draws and losses against each other team, the most met first.
 * @param {Season} season @param {Game[]} games */
function rivals({ transcript: { teams, scores } }, games) {
  /** @type {Map<number, number[]>} */
  const met = new Map();
  for (const { own, seats } of games) {
    for (const seat of seats.filter((other) => other !== own)) {
      const record = met.get(at(teams, seat)) ?? [0, 0, 0];
      const ending = 1 + Math.sign(at(scores, seat) - at(scores, own));
      met.set(
        at(teams, seat),
        record.map((count, i) => count + Number(i === ending)),
      );
    }
  }
  const all = [...met].map(([team, record]) => ({
    team,
    record,
    count: record.reduce((a, b) => a + b),
  }));
  return all.sort((a, b) => b.count - a.count || a.team - b.team);
}

/** @param {Season} season @param {number} index */
function showTeam(season, index) {
  const { teams, transcript, dates, endings, changes, ratings } = season;
  const [team, games] = [at(teams, index), gamesOf(season, index)];
  view.replaceChildren(template("team-view"));
  fill({ name: team.name });
  slot("figures")
    .querySelectorAll("dd")
    .forEach((figure, i) => {
      figure.textContent = at(team.figures, i);
    });
  const own = /** @type {HTMLInputElement} */ (slot("own"));
  own.checked = ownTeam === team.name;
  own.onchange = () => adopt(own.checked ? team.name : "");
  drawHistory(season, team, games);
  list("games", [...games].reverse(), ({ index: game, own, seats }) => {
    const others = seats.filter((seat) => seat !== own);
    const names = others.flatMap((seat) => [", ", teamLink(at(teams, at(transcript.teams, seat)))]);
    const score = season.hasMargins
      ? [own, ...others].map((seat) => transcript.scores[seat]).join(" : ")
      : "";
    const ending = at(template("endings").children, at(endings, own));
    return [
      element("span", { class: "when" }, `#${game + 1}`, element("small", {}, at(dates, game))),
      element(
        "span",
        {},
        ...names.slice(1),
        element("small", { class: "form" }, ending, ` ${score}`),
      ),
      change(at(changes, own), { team: team.name, game: String(game + 1) }),
      at(ratings, own),
    ];
  });
  list("prospects", team.prospects, ({ opponent, win, loss, chance, expected }) => {
    const keys = { team: team.name, against: at(teams, opponent).name };
    return [
      teamLink(at(teams, opponent)),
      change(win, keys),
      change(loss),
      chance,
      change(expected),
    ];
  });
  list("rivals", rivals(season, games), ({ team: rival, record, count }) => [
    teamLink(at(teams, rival)),
    String(count),
    record.join("-"),
  ]);
}

/** The season up to one of a team's games, in which it comes first if that changes nothing.
 * @param {Season} season @param {Game} game @returns {Transcript} */
function upTo({ transcript, readsSeat }, { index, own, seats }) {
  const order = seats.length === 2 && !readsSeat && own === seats[1] ? [...seats].reverse() : seats;
  /** @param {number[]} all */
  const cut = (all) =>
    all.length ? [...all.slice(0, seats[0]), ...order.map((seat) => at(all, seat))] : all;
  const { teams, scores, idle_days: idle } = transcript;
  return {
    ...transcript,
    seats: transcript.seats.slice(0, index + 1),
    teams: cut(teams),
    scores: cut(scores),
    idle_days: cut(idle),
  };
}

/** The season with one more game, which the first of `pair` wins.
 * @param {Season} season @param {number[]} pair @returns {Transcript} */
function withWin({ transcript, typical, bystander }, pair) {
  const { seats, teams, scores } = transcript;
  const seated = typical.map((_, seat) => pair[seat] ?? bystander);
  return {
    ...transcript,
    seats: [...seats, seated.length],
    teams: [...teams, ...seated],
    scores: [...scores, ...typical],
  };
}

/** @param {Season} season @param {number} team @param {Transcript} transcript @param {Game} [game] */
function showGame({ teams, dates }, team, transcript, game) {
  const { name } = at(teams, team);
  const seated = transcript.teams.slice(-at(transcript.seats, transcript.seats.length - 1));
  const [me = "", ...others] = seated.map((each) => at(teams, each).name);
  view.replaceChildren(template("game-view"));
  fill({ name, me, others: others.join(", ") });
  if (game) fill({ number: String(game.index + 1), date: at(dates, game.index) });
  slot(game ? "planned" : "played").remove();
  slot("back").setAttribute("href", address({ team: name }));
}

/** @returns {Promise<Season>} */
async function unpack() {
  const text = atob(one(page, "#season-data").textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).json();
}

/** @type {Promise<Season> | undefined} */
let unpacked;

/** Fills the view that the keys ask for, and says which it is.
 * @param {URLSearchParams} keys @param {() => boolean} isWanted */
async function open(keys, isWanted) {
  unpacked ??= unpack();
  const season = await unpacked;
  const [team, against] = ["team", "against"].map((key) =>
    season.teams.findIndex(({ name }) => name === keys.get(key)),
  );
  if (team === undefined || against === undefined || !isWanted()) return "";
  const asksGame = page.openGame && (keys.has("game") || keys.has("against"));
  const game = gamesOf(season, team).find(({ index }) => String(index + 1) === keys.get("game"));
  if (team < 0 || (asksGame && !game && (against < 0 || against === team))) {
    view.replaceChildren(template("missing-view"));
    return "missing";
  }
  if (!asksGame) {
    showTeam(season, team);
    return "team";
  }
  const transcript = game ? upTo(season, game) : withWin(season, [team, against]);
  await page.openGame?.(transcript);
  if (isWanted()) showGame(season, team, transcript, game);
  return "game";
}

let shown = location.hash;

async function follow() {
  const { hash } = location;
  const [keys, isWanted] = [new URLSearchParams(hash.slice(1)), () => location.hash === hash];
  const failed = () => {
    view.replaceChildren(template("failed-view"));
    return "failed";
  };
  const kind = keys.has("team") ? await open(keys, isWanted).catch(failed) : "";
  if (!isWanted()) return;
  const wasInView = page.hasAttribute("data-view");
  shown = hash;
  if (kind) page.dataset.view = kind;
  else delete page.dataset.view;
  document.title = kind === "team" || kind === "game" ? `${keys.get("team")} · ${title}` : title;
  if (!kind && !wasInView) return;
  view.querySelector("h2")?.focus({ preventScroll: true });
  const [top, anchor] = [left.get(hash), document.getElementById(hash.slice(1))];
  if (top === undefined && anchor && anchor.id !== "standings") anchor.scrollIntoView();
  else scrollTo(0, top ?? (kind ? 0 : (left.get("") ?? 0)));
}

/** @param {string} text */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();
}

const rows = [...page.querySelectorAll("#standings tbody tr")].map((row) => ({
  row: /** @type {HTMLElement} */ (row),
  name: one(row, "a").textContent ?? "",
}));

/** @param {string} typed */
function search(typed) {
  for (const { row, name } of rows) row.hidden = !fold(name).includes(fold(typed));
  for (const group of page.querySelectorAll("#standings .group")) {
    group.toggleAttribute("hidden", !group.querySelector("tbody tr:not([hidden])"));
  }
  one(page, "#unmatched").hidden = rows.some(({ row }) => !row.hidden);
}

let ownTeam = "";

/** Marks the reader's team, and remembers it where the browser allows. With no name, it recalls it.
 * @param {string} [name] */
function adopt(name) {
  ownTeam = name ?? "";
  try {
    if (name === undefined) ownTeam = localStorage.getItem(OWN_TEAM) ?? "";
    else localStorage.setItem(OWN_TEAM, name);
  } catch {}
  for (const { row, name } of rows) row.classList.toggle("own", name === ownTeam);
  one(page, "#own").hidden = !rows.some(({ name }) => name === ownTeam);
  Object.assign(one(page, "#own a"), { textContent: ownTeam, href: address({ team: ownTeam }) });
}

const { title } = document;
const field = /** @type {HTMLInputElement} */ (one(page, "#search"));
field.hidden = false;
field.addEventListener("input", () => search(field.value));
// The site's script, where there is one, has set the theme and keeps it.
page.dataset.theme ??= matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
for (const event of ["scroll", "click"]) {
  addEventListener(event, () => location.hash === shown && left.set(shown, scrollY));
}
addEventListener("hashchange", follow);
adopt();
follow();

export {};
