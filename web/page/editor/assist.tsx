// Colours, completion and help on hover, all as the library gives them.

import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { ask, type Checked, type ScriptFile } from "../library";
import { element, Words } from "../Words";

export const setMarks = StateEffect.define<Checked["marks"]>();

/** Until the next analysis comes, the colours move along with the text. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, change) {
    const fresh = change.effects.find((effect) => effect.is(setMarks))?.value;
    if (!fresh) return shown.map(change.changes);
    return Decoration.set(fresh.map(([from, to, style]) => Decoration.mark({ class: `is-${style}` }).range(from, to)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function assistance(fileOf: (state: EditorState) => ScriptFile): Extension {
  const complete: CompletionSource = async ({ state, pos, explicit }) => {
    const found = await ask("complete", fileOf(state), pos);
    if (!found) return null;
    // Enter takes the first item, so a menu that nobody asked for mustn't open where Enter means a new line.
    const typed = state.sliceDoc(found.from, found.to).toLowerCase();
    if (!explicit && (typed === "" || found.items.some(({ text }) => text.trim().toLowerCase() === typed))) return null;
    const options = found.items.map(({ name, text, detail, help }) => ({
      label: name,
      apply: text,
      detail,
      info: help ? () => element(<Words text={help} />) : undefined,
    }));
    return { from: found.from, to: found.to, options, filter: false };
  };
  const hover = hoverTooltip(
    async ({ state }, pos) => {
      const found = await ask("hover", fileOf(state), pos);
      if (!found) return null;
      const paragraphs = found.paragraphs.map(({ text, is_script }, at) =>
        is_script ? (
          <pre key={at}>{text}</pre>
        ) : (
          <p key={at}>
            <Words text={text} />
          </p>
        ),
      );
      const content = (
        <>
          <strong>
            <Words text={found.at.text} />
          </strong>
          {paragraphs}
        </>
      );
      return { pos: found.at.from, end: found.at.to, create: () => ({ dom: element(content) }) };
    },
    { hideOnChange: true, hoverTime: 500 },
  );
  return [
    marks,
    hover,
    autocompletion({ override: [complete], icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}
