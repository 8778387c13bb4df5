// Fills the HTML template, so that index.html needs no other file to start.

/**
 * @param {string} template HTML with the markers `<!--style-->` and `<!--script-->`.
 * @param {{ style: string, script: string, icon: string }} parts
 */
export function fillPage(template, { style, script, icon }) {
  // esbuild escapes `</script` and `</style`, but not the `<!--` that can hide a closing tag. This
  // spelling means the same in a string, a template and a regular expression.
  const safeScript = script.replaceAll("<!--", String.raw`<!-\x2d`);
  if (/<\/script/i.test(safeScript) || /<\/style/i.test(style)) {
    throw new Error("the script or the style sheet holds its own closing tag");
  }

  /** @type {Record<string, string>} */
  const fillings = {
    // src/platform/offline.ts tells the site from a page made out of it by this <meta>.
    "<!--style-->": `<meta name="ladderlab-site" content=""><style id="ladderlab-style">${style}</style>`,
    "<!--script-->": `<script id="ladderlab-runtime">${safeScript}</script>`,
  };
  for (const marker of Object.keys(fillings)) {
    if (template.split(marker).length !== 2) throw new Error(`index.html must hold ${marker} once`);
  }
  return template
    .replace(/href="(\.\/)?icon\.svg"/g, `href="data:image/svg+xml,${encodeURIComponent(icon)}"`)
    .replace(/<!--(style|script)-->/g, (marker) => fillings[marker] ?? marker);
}
