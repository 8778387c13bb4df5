// Completes index.html, so that it needs no other file to start.

import { load } from "cheerio";
import { FLOORS } from "./bundle.mjs";

/**
 * @param {string} source The page without its styles and script.
 * @param {{ style: string, script: string, icon: string }} parts
 */
export function fillPage(source, { style, script, icon }) {
  // esbuild escapes `</script` and `</style`, but not the `<!--` that can hide a closing tag. This
  // spelling means the same in a string, a template and a regular expression.
  const safeScript = script.replaceAll("<!--", String.raw`<!-\x2d`);
  if (/<\/script/i.test(safeScript) || /<\/style/i.test(style)) {
    throw new Error("the script or the style sheet holds its own closing tag");
  }

  const floors = `Chrome ${FLOORS.chrome}, Firefox ${FLOORS.firefox}, Safari (iOS) ${FLOORS.safari}`;
  const $ = load(source.replaceAll("{floors}", floors));
  $("link[rel=icon]").attr("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);
  // src/platform/offline.ts tells the site from a page made out of it by this <meta>.
  $("head").append('<meta name="ladderlab-site" content="">');
  // The script ends with the element's styles, which are most of these. So near, gzip sends them once.
  $("head").append($('<script id="ladderlab-runtime">').text(safeScript));
  $("head").append($('<style id="ladderlab-style">').text(style));
  return $.html();
}
