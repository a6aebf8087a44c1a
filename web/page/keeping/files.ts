import { ask, messageOf, type ScriptFile } from "../library";

/** More than the library takes, so that it refuses a huge file without all of it being read. */
const MOST_READ = 2 << 20;

export async function readFile(file: File): Promise<ScriptFile> {
  try {
    return await ask("decode", file.name, new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer()));
  } catch (error) {
    throw new Error(`I can't open \`${file.name}\`. ${messageOf(error)}`);
  }
}

/** Downloads the script, and gives the name that it was offered under. */
export async function saveFile(file: ScriptFile): Promise<string> {
  const bytes = new Uint8Array(await ask("encode", file));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = /\.(rite|md)$/i.test(file.name) ? file.name : `${file.name.trim() || "ritual"}.rite`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
