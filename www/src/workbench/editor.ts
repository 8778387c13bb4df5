/** The rule file's editor. Its owner holds the text and says what is wrong with it. */

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
} from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { customElement, property } from "lit/decorators.js";
import type { Lang, Problem } from "../core";
import type { HeldRule } from "../rules/rule";
import { Ui } from "../ui/element";
import { completeNames } from "./completion";
import { syntax } from "./syntax";

/** Marks a change that came from a slider or another tab, and need not be reported back. */
const fromOwner = Annotation.define<true>();

/** The one stretch in which two texts differ, so that the cursor and the scroll stay put. */
function difference(old: string, text: string): ChangeSpec {
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (tail < shortest - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

@customElement("ll-editor")
export class Editor extends Ui {
  /** Names the draft. Each has an undo history of its own, which lasts while another is open. */
  @property({ attribute: false }) draft = "";
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) rule!: HeldRule;
  @property({ attribute: false }) problem: Problem | undefined;
  @property({ attribute: false }) onChange: (text: string) => void = () => {};

  private view: EditorView | undefined;
  private readonly wording = new Compartment();
  private readonly states = new Map<string | undefined, EditorState>();
  private shown: { draft?: string; lang?: Lang; problem?: Problem | undefined } = {};

  /** Puts the cursor on the error. */
  showProblem(): void {
    const [anchor, head] = this.problem?.place?.utf16 ?? [0, 0];
    this.view?.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.putAway();
  }

  private putAway(): void {
    if (this.view) this.states.set(this.shown.draft, this.view.state);
    this.view?.destroy();
    [this.view, this.shown] = [undefined, {}];
  }

  private extensions(): Extension {
    return [
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      syntax,
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [completeNames(this.t, () => this.rule)], icons: false }),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      this.wording.of([]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const typed = docChanged && !transactions.some((change) => change.annotation(fromOwner));
        if (typed) this.onChange(state.doc.toString());
      }),
    ];
  }

  private words(): Extension {
    const { t } = this;
    return [
      EditorView.contentAttributes.of({ "aria-label": t("Rule file", "规则文件"), tabindex: "0" }),
      EditorState.phrases.of({ Completions: t("Completions", "补全") }),
    ];
  }

  private diagnostics(): Diagnostic[] {
    const { t, problem } = this;
    if (!problem?.place) return [];
    const [from, to] = problem.place.utf16;
    const message = [problem.message, problem.help].flatMap((text) => (text ? t(text) : []));
    return [{ from, to, severity: "error", message: message.join(" ").replaceAll("`", "") }];
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const { draft, problem, text } = this;
    if (draft !== this.shown.draft) this.putAway();
    this.view ??= new EditorView({
      state:
        this.states.get(draft) ?? EditorState.create({ doc: text, extensions: this.extensions() }),
      parent: this,
    });
    const { view } = this;
    const { lang } = this.look;
    const old = view.state.doc.toString();
    if (old !== text)
      view.dispatch({ changes: difference(old, text), annotations: fromOwner.of(true) });
    if (lang !== this.shown.lang)
      view.dispatch({ effects: this.wording.reconfigure(this.words()) });
    if (lang !== this.shown.lang || problem !== this.shown.problem) {
      view.dispatch(setDiagnostics(view.state, this.diagnostics()));
    }
    this.shown = { draft, lang, problem };
  }
}
