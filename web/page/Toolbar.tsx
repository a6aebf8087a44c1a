import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./dialogs/Dialog";
import { Drafts } from "./dialogs/Drafts";
import { Examples } from "./dialogs/Examples";
import { Share } from "./dialogs/Share";
import { atRisk } from "./keeping/drafts";
import { readFile, saveFile } from "./keeping/files";
import { isLink, readLink } from "./keeping/link";
import type { ScriptFile } from "./library";
import type { Script } from "./useScript";

type Props = { script: Script; attempt(act: () => Promise<string>): void };

function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useEffect(() => {
    addEventListener(name, listener, { capture: true });
    return () => removeEventListener(name, listener, { capture: true });
  });
}

/** Every way for a script to come in or go out. */
export function Toolbar({ script, attempt }: Props): JSX.Element {
  const [dialog, setDialog] = useState<"Examples" | "My scripts" | "Share this ritual">();
  const picker = useRef<HTMLInputElement>(null);

  const close = (): void => setDialog(undefined);
  const open = (file: ScriptFile, isStock: boolean): void => {
    script.open(file, isStock);
    close();
  };
  const openFiles = (files: File[]): void =>
    attempt(async () => {
      for (const file of await Promise.all(files.map(readFile))) open(file, false);
      return files.length > 1 ? `Opened ${files.length} files. They are all under My scripts.` : "";
    });
  const save = (): void => attempt(async () => `Downloading \`${await saveFile(script.draft.file)}\`.`);
  const followLink = (): void => {
    const { hash } = location;
    if (!isLink(hash)) return;
    // Without the fragment, a reload keeps what was typed since.
    history.replaceState(null, "", location.href.slice(0, -hash.length));
    attempt(async () => {
      open(await readLink(hash), false);
      return "Opened the link's ritual. What you had written is under My scripts.";
    });
  };

  useEffect(followLink, []);
  useWindowEvent("hashchange", followLink);
  useWindowEvent("beforeunload", (event) => atRisk().length > 0 && event.preventDefault());
  useWindowEvent("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openFiles([...event.dataTransfer.files]);
  });
  useWindowEvent("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key !== "s") return;
    event.preventDefault();
    save();
  });

  const actions: [string, () => void][] = [
    ["Examples", () => setDialog("Examples")],
    ["My scripts", () => setDialog("My scripts")],
    ["Open", () => picker.current?.click()],
    ["Save", save],
    ["Share", () => setDialog("Share this ritual")],
  ];
  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 1.5l9.5 5.3v10.4L12 22.5l-9.5-5.3V6.8zM12 6.5l5.5 9.5h-11zM12 1.5v5M2.5 6.8L12 6.5l9.5.3-4 9.2 4 1.2M2.5 6.8l4 9.2-4 1.2M6.5 16l5.5 6.5 5.5-6.5" />
        </svg>
        <span>Rite</span>
      </h1>
      <p>Ritual magic in plain text</p>
      {actions.map(([name, act]) => (
        <button type="button" class="quiet" key={name} onClick={act}>
          {name}
        </button>
      ))}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          openFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {dialog && (
        <Dialog key={dialog} title={dialog} onClose={close}>
          {dialog === "Examples" && <Examples onOpen={(file) => open(file, true)} />}
          {dialog === "My scripts" && <Drafts current={script.draft} onOpen={(file) => open(file, false)} />}
          {dialog === "Share this ritual" && <Share subject={script.subject} />}
        </Dialog>
      )}
    </header>
  );
}
