// A link carries its ritual in the fragment, which a browser never sends to a server.

import { fromBase64, through, toBase64 } from "../bytes";
import { ask, type ScriptFile } from "../library";

const PREFIX = "#ritual=";
const MOST_BYTES = 64 << 10;

export async function linkTo(text: string): Promise<string> {
  if (new Blob([text]).size > MOST_BYTES) throw new Error("A link holds 64 KB at most. Send the file instead.");
  const packed = toBase64(await through(new CompressionStream("deflate"), text));
  const link = new URL(location.href);
  link.hash = PREFIX + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return link.href;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

export async function readLink(hash: string): Promise<ScriptFile> {
  try {
    const packed = fromBase64(hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    // The checksum at the end of `deflate` catches a link that was cut short.
    const file = await ask(
      "decode",
      "ritual.rite",
      await through(new DecompressionStream("deflate"), packed, MOST_BYTES),
    );
    const title = (await ask("check", file)).rituals[0]?.text ?? "";
    const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
    return words ? { ...file, name: `${words.join("-")}.rite` } : file;
  } catch {
    throw new Error("This link is damaged or was cut short. Ask for it again, or for the script as a file.");
  }
}
