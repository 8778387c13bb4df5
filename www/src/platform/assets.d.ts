// What the site build makes of imports that are not code.

declare module "*.wasm" {
  /** The module, packed by LZMA and then in base64. `compile` in platform/wasm.ts unpacks it. */
  const packed: string;
  export default packed;
}

declare module "*.css" {
  /** The style sheet with its `@import`s, minified. */
  const text: string;
  export default text;
}

/** A TypeScript file bundled into one classic script, as text, to start a Worker from. */
declare module "*?script" {
  const script: string;
  export default script;
}
