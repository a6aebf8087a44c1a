// Every script is kept in the browser under a key of its own, so opening one never overwrites another.

import type { ScriptFile } from "../library";

export type Draft = {
  id: string;
  file: ScriptFile;
  touched: number;
  /** An example as it came, which isn't worth keeping once it is left. */
  isStock: boolean;
};

const PREFIX = "rite:draft:";
const CURRENT = "rite:current";

/** Drafts that the browser wouldn't store. They last until the tab closes. */
const unkept = new Map<string, Draft>();

/** Storage may be full or switched off. */
function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function read(id: string): Draft | undefined {
  const stored: Draft | undefined = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  return unkept.get(id) ?? (typeof stored?.file?.text === "string" ? stored : undefined);
}

function write(draft: Draft): Draft {
  unkept.set(draft.id, draft);
  attempt(() => {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    unkept.delete(draft.id);
  });
  attempt(() => sessionStorage.setItem(CURRENT, draft.id));
  return draft;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function isSame(one: ScriptFile, other: ScriptFile): boolean {
  return one.name === other.name && one.text === other.text;
}

/** The most recent first. */
export function allDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const drafts = [...new Set([...ids, ...unkept.keys()])].flatMap((id) => read(id) ?? []);
  return drafts.sort((one, other) => other.touched - one.touched);
}

/** What this tab showed before a reload, or else the latest of any tab. */
export function lastDraft(): Draft | undefined {
  return read(attempt(() => sessionStorage.getItem(CURRENT)) ?? "") ?? allDrafts()[0];
}

export function openDraft(file: ScriptFile, isStock: boolean, leaving?: Draft): Draft {
  if (leaving && read(leaving.id)?.isStock) removeDraft(leaving);
  const twin = allDrafts().find((draft) => isSame(draft.file, file));
  return write({ id: twin?.id ?? newId(), file, touched: Date.now(), isStock: isStock && (twin?.isStock ?? true) });
}

/** If another tab has changed the draft meanwhile, this one goes on with a copy, and both are kept. */
export function changeDraft(draft: Draft, file: ScriptFile): Draft {
  const stored = read(draft.id);
  const id = stored && !isSame(stored.file, draft.file) ? newId() : draft.id;
  return write({ id, file, touched: Date.now(), isStock: false });
}

export function removeDraft({ id }: Draft): void {
  unkept.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** The names of the scripts that closing the tab would lose. */
export function atRisk(): string[] {
  return [...unkept.values()].filter((draft) => !draft.isStock).map((draft) => draft.file.name);
}
