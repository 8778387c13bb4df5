// What is shipped carries the licence notices of what is in it.

import { command, DIST, expect, readSite, test } from "./support.js";

const IN_THE_PAGE = [
  /\blit-html\b.*\n +Copyright.*Google/,
  /\bplotters\b/,
  /\blibm\b/,
  /Permission is hereby/,
];

test("the site lists every view's libraries", async () => {
  const notices = (await readSite()).get("third-party-notices.txt");
  for (const credit of [...IN_THE_PAGE, /@codemirror\/view/, /\bcalamine\b/, /\bencoding_rs\b/]) {
    expect(notices).toMatch(credit);
  }
  expect(notices).not.toMatch(/playwright|proptest|esbuild/);
});

test("a published page lists its own", () => {
  const [notices] = /\/\*! Licence notices.*?\*\//s.exec(
    command("publish --rule elo -o - --template", DIST),
  );
  for (const credit of IN_THE_PAGE) expect(notices).toMatch(credit);
  expect(notices).not.toMatch(/codemirror|calamine/);
});
