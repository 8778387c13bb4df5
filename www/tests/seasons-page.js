// Replay and Plan as a user meets them.

export const standings = (page) =>
  page.getByRole("table", { name: "Standings" }).locator("tbody tr");

/** A log of these games, with a fifth column that holds 9. */
export const csv = (...games) =>
  ["team_a,team_b,score_a,score_b,turns", ...games.map((game) => `${game},9`)].join("\n");

export const openLog = (page, name, text) =>
  page
    .locator(".source-card input[type=file]")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
