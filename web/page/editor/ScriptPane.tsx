import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, type Stretch } from "../library";
import type { Script } from "../useScript";
import { Problems } from "./Problems";

type Props = { script: Script; attempt(act: () => Promise<string>): void };

export function ScriptPane({ script, attempt }: Props): JSX.Element {
  const { editor, draft, analysis } = script;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.view.dom), [editor]);

  const tidy = async (): Promise<string> => {
    const tidied = await ask("tidy", draft.file);
    if (tidied === draft.file.text) return "It is tidy already.";
    return editor.rewrite(draft.file.text, tidied) ? "Tidied." : "";
  };
  const visit = ({ from, to }: Stretch): void => {
    editor.select(from, to);
    editor.view.focus();
  };
  const fix = (edit: Stretch): void => {
    if (!analysis || !editor.edit(analysis.question.text, edit)) return;
    editor.select(edit.from + edit.text.length);
    // The button is about to go, so the keyboard needs somewhere to be. On a touch screen that would open one.
    if (matchMedia("(hover: hover)").matches) editor.view.focus();
  };
  return (
    <section class="script" aria-label="Editor">
      <div class="bar">
        <input
          class="file-name"
          aria-label="File name"
          spellcheck={false}
          value={draft.file.name}
          onInput={({ currentTarget }) => script.rename(currentTarget.value)}
        />
        <button type="button" class="quiet" onClick={() => editor.undo()}>
          Undo
        </button>
        <button type="button" class="quiet" onClick={() => editor.redo()}>
          Redo
        </button>
        <button type="button" class="quiet" title="Even out spelling and spacing" onClick={() => attempt(tidy)}>
          Tidy
        </button>
      </div>
      <div class="text" ref={holder} />
      {analysis?.value && <Problems checked={analysis.value} onVisit={visit} onFix={fix} />}
    </section>
  );
}
