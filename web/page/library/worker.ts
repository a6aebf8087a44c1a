// The library runs here, so that long odds never hold up typing.

import init, * as library from "../../generated/rite.js";
import { fromBase64, through } from "../bytes";

export type Library = Omit<typeof library, "default" | "initSync">;
export type Call = { name: keyof Library; args: unknown[] };
export type Reply = { value: unknown } | { refusal: string } | { crash: string };

const ready = (async () =>
  init({ module_or_path: await through(new DecompressionStream("gzip"), fromBase64(LIBRARY)) }))();

async function answer({ name, args }: Call): Promise<Reply> {
  try {
    await ready;
    return { value: Reflect.apply(library[name], undefined, args) };
  } catch (error) {
    // The library refuses with a plain Error. A trap or a full stack leaves it unfit for another call.
    return error instanceof Error && error.name === "Error" ? { refusal: error.message } : { crash: String(error) };
  }
}

addEventListener("message", async ({ data, ports }: MessageEvent<Call>) => ports[0]?.postMessage(await answer(data)));
