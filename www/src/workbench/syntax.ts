/** Highlighting for rule files: TOML, with the formulas inside its strings. */

import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

interface Context {
  /** The last `[table]` header and the last key. */
  table: string;
  key: string;
  /** The quote that will end the string under way. */
  quote: string | undefined;
}

export const NAME = /[\p{L}_][\p{L}\d_]*/u;
const NUMBER = /^[\d.][\d._]*(e[+-]?\d+)?/i;

function holdsFormula({ table, key }: Context): boolean {
  const path = `${table}.${key}`;
  return /^\.?(steps|win|draw)\b/.test(path) && !/\.(about|en|zh)$/.test(path);
}

function inString(stream: StringStream, context: Context, quote: string): string {
  if (stream.match(quote)) {
    context.quote = undefined;
    return "punctuation";
  }
  if (!holdsFormula(context)) {
    if (!stream.match(/^[^"'\\]+/) && !(quote.startsWith('"') && stream.match(/^\\./)))
      stream.next();
    return "string";
  }
  if (stream.match(NUMBER)) return "number";
  if (stream.match(/^(and|or|not)\b/) || stream.match(/^\w+(?=\s*\()/)) return "keyword";
  if (stream.match(new RegExp(`^${NAME.source}`, "u"))) return "variableName";
  stream.next();
  return "operator";
}

function token(stream: StringStream, context: Context): string | null {
  if (stream.sol() && context.quote?.length === 1) context.quote = undefined;
  if (context.quote) return inString(stream, context, context.quote);
  if (stream.eatSpace()) return null;
  if (stream.match(/^#.*/)) return "comment";
  if (stream.string.slice(0, stream.pos).trim() === "" && stream.match(/^\[[^\]]*\]/)) {
    context.table = stream.current().slice(1, -1).trim();
    return "heading";
  }
  if (stream.match(/^("[^"]*"|[\w.-])+(?=\s*=)/)) {
    const inlineTable = context.table === "" && /^(steps|win|draw)\b/.exec(stream.string.trim());
    context.key = (inlineTable ? `${inlineTable[0]}.` : "") + stream.current();
    return "propertyName";
  }
  if (stream.match(/^("""|'''|"|')/)) {
    context.quote = stream.current();
    return "punctuation";
  }
  if (stream.match(NUMBER) || stream.match(/^(true|false)\b/)) return "number";
  stream.next();
  return "punctuation";
}

export const syntax: Extension = [
  StreamLanguage.define<Context>({
    startState: () => ({ table: "", key: "", quote: undefined }),
    token,
    languageData: { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", "[", "{"] } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.heading, class: "syntax-table" },
      { tag: tags.propertyName, class: "syntax-key" },
      { tag: tags.keyword, class: "syntax-function" },
      { tag: tags.number, class: "syntax-number" },
      { tag: tags.comment, class: "syntax-comment" },
      { tag: [tags.string, tags.punctuation], class: "syntax-prose" },
    ]),
  ),
];
