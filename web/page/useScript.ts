// The script on show: its editor, its draft, and what the library makes of it.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Editor } from "./editor/editor";
import { changeDraft, type Draft, lastDraft, openDraft } from "./keeping/drafts";
import { type Answered, ask, type Checked, type ScriptFile, useAnswer } from "./library";

/** One ritual in one state of a script. */
export type Subject = { file: ScriptFile; place: number };

export type Script = {
  editor: Editor;
  draft: Draft;
  /** How many scripts were opened before this one. */
  opening: number;
  analysis?: Answered<ScriptFile, Checked>;
  /** The ritual that the cursor is in, or was last in. */
  subject?: Subject;
  open(file: ScriptFile, isStock: boolean): void;
  rename(name: string): void;
};

const FIRST_EXAMPLE = "ward-the-village.rite";

function firstDraft(): Draft {
  const example = EXAMPLES.find(({ name }) => name === FIRST_EXAMPLE) ?? { name: FIRST_EXAMPLE, text: "" };
  const last = lastDraft();
  return last ? openDraft(last.file, last.isStock) : openDraft(example, true);
}

const check = (file: ScriptFile): Promise<Checked> => ask("check", file);

export function useScript(): Script {
  const [draft, setDraft] = useState(firstDraft);
  const [opening, setOpening] = useState(0);
  const [cursor, setCursor] = useState(0);
  // A draft is stored as each key is pressed, without waiting for a render.
  const latest = useRef(draft);
  const shown = useRef<Subject | undefined>(undefined);

  const actions = useMemo(() => {
    const keep = (next: Draft): void => {
      latest.current = next;
      setDraft(next);
    };
    const change = (part: Partial<ScriptFile>): void =>
      keep(changeDraft(latest.current, { ...latest.current.file, ...part }));
    const editor = new Editor({
      name: () => latest.current.file.name,
      changed: (text) => change({ text }),
      moved: setCursor,
    });
    editor.open(latest.current.file.text);
    const open = (file: ScriptFile, isStock: boolean): void => {
      keep(openDraft({ ...file }, isStock, latest.current));
      editor.open(file.text);
      shown.current = undefined;
      setCursor(0);
      setOpening((count) => count + 1);
    };
    return { editor, open, rename: (name: string) => change({ name }) };
  }, []);

  const analysis = useAnswer(draft.file, check);
  useLayoutEffect(() => {
    if (analysis?.value) actions.editor.show(analysis.question.text, analysis.value);
  }, [analysis, actions]);

  if (analysis?.question === draft.file) {
    const rituals = analysis.value?.rituals ?? [];
    const within = rituals.findIndex(({ from, to }) => from <= cursor && cursor <= to);
    const place = within >= 0 ? within : Math.min(shown.current?.place ?? 0, rituals.length - 1);
    if (place !== shown.current?.place || draft.file !== shown.current.file) {
      shown.current = place >= 0 ? { file: draft.file, place } : undefined;
    }
  }
  return { ...actions, draft, opening, analysis, subject: shown.current };
}
