import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allDrafts, type Draft, removeDraft } from "../keeping/drafts";
import type { ScriptFile } from "../library";
import { counted } from "../Words";

type Props = { current: Draft; onOpen(file: ScriptFile): void };

const ownDrafts = (): Draft[] => allDrafts().filter((draft) => !draft.isStock);

function details({ file, touched }: Draft): string {
  const time = new Date(touched).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${counted(file.text.trimEnd().split("\n").length, "line")} · ${time}`;
}

export function Drafts({ current, onOpen }: Props): JSX.Element {
  const [drafts, setDrafts] = useState(ownDrafts);
  const remove = (draft: Draft): void => {
    if (!confirm(`Delete ${draft.file.name} from this browser? Any file that you saved stays as it is.`)) return;
    removeDraft(draft);
    setDrafts(ownDrafts());
  };
  return (
    <>
      <p class="faint">
        Whatever you write or open is kept here, in this browser only. Clearing the browser's data clears it, so save a
        file of anything that you would miss.
      </p>
      {drafts.length === 0 && <p class="aside">Nothing yet. Change an example, and it will be here.</p>}
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button type="button" class="draft" onClick={() => onOpen(draft.file)}>
              <b>{draft.file.name || "No name"}</b> <small>{details(draft)}</small>
            </button>
            {draft.id === current.id ? (
              <small>On show</small>
            ) : (
              <button
                type="button"
                class="quiet"
                aria-label={`Delete ${draft.file.name}`}
                onClick={() => remove(draft)}
              >
                Delete
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
