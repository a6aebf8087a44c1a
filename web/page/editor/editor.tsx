import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Checked, Problem, Stretch } from "../library";
import { element } from "../Words";
import { assistance, setMarks } from "./assist";
import { Explanation } from "./Problems";

export type Listener = {
  name(): string;
  changed(text: string): void;
  moved(cursor: number): void;
};

export class Editor {
  readonly view = new EditorView();

  constructor(private readonly listener: Listener) {
    // The list of problems takes room as it grows, and mustn't cover the line that is being typed.
    const keepCursorInView = (): void => {
      if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
    };
    new ResizeObserver(keepCursorInView).observe(this.view.dom);
  }

  /** Shows another script. Undo doesn't reach back past this. */
  open(text: string): void {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      highlightActiveLine(),
      placeholder("Ritual: Ward the Village"),
      assistance((state) => ({ name: this.listener.name(), text: state.doc.toString() })),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) this.listener.changed(state.doc.toString());
        if (docChanged || selectionSet) this.listener.moved(state.selection.main.head);
      }),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Answers come late, and are only good for the text that they were asked about. */
  private holds(text: string): boolean {
    return this.view.state.doc.toString() === text;
  }

  show(text: string, { marks, problems }: Checked): void {
    if (!this.holds(text)) return;
    const diagnostic = (problem: Problem): Diagnostic => ({
      from: problem.at.from,
      to: problem.at.to,
      severity: problem.severity,
      message: problem.at.text,
      renderMessage: () => element(<Explanation problem={problem} />),
      actions: [problem.fix].flatMap((fix) =>
        fix ? { name: fix[0].replaceAll("`", ""), apply: () => this.edit(text, fix[1]) } : [],
      ),
    });
    this.view.dispatch(setDiagnostics(this.view.state, problems.map(diagnostic)), { effects: setMarks.of(marks) });
  }

  /** Makes an edit as one step of undo, if the script is still `before`. */
  edit(before: string, { from, to, text }: Stretch): boolean {
    if (!this.holds(before)) return false;
    this.view.dispatch({ changes: { from, to, insert: text }, annotations: isolateHistory.of("full") });
    return true;
  }

  /** Changes only the part that differs, so that the cursor and the scroll stay where they are. */
  rewrite(before: string, after: string): boolean {
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head++;
    while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    return this.edit(before, { from: head, to: before.length - tail, text: after.slice(head, after.length - tail) });
  }

  select(from: number, to = from): void {
    const { length } = this.view.state.doc;
    this.view.dispatch({
      selection: { anchor: Math.min(from, length), head: Math.min(to, length) },
      scrollIntoView: true,
    });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }
}
