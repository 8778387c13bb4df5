/** Highlighting for rule files, from the core's own lexers. */

import { EditorState, type Extension, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { highlight, type Syntax } from "./tools";

function decorate(doc: Text): DecorationSet {
  const pieces = highlight(doc.toString()).filter(({ utf16: [from, to] }) => from < to);
  return Decoration.set(
    pieces.map(({ syntax, utf16 }) =>
      Decoration.mark({ class: `syntax-${syntax}`, syntax }).range(...utf16),
    ),
  );
}

const pieces = StateField.define<DecorationSet>({
  create: ({ doc }) => decorate(doc),
  update: (old, { docChanged, newDoc }) => (docChanged ? decorate(newDoc) : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** Where the word of a formula starts that is being typed at `position`, if one is. */
export function wordStart(state: EditorState, position: number): number | undefined {
  let start: number | undefined;
  state.field(pieces).between(position, position, (from, _, { spec }) => {
    const syntax: Syntax = spec.syntax;
    if (from < position && (syntax === "name" || syntax === "function")) start = from;
  });
  return start;
}

export const syntax: Extension = [
  pieces,
  EditorState.languageData.of(() => [
    { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", "[", "{"] } },
  ]),
];
