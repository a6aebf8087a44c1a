// Puts the page's code, its styles, the library and the examples into one file.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @returns {Promise<string>}
 */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles.map((file) => file.text).join("");
}

const examples = readdirSync("../examples", { recursive: true, encoding: "utf8" })
  .filter((path) => /^(?!campaign[\\/])[^\\/]+[\\/][^\\/]+\.rite$/.test(path))
  .sort()
  .map((path) => ({
    name: basename(path),
    text: readFileSync(join("../examples", path), "utf8").replaceAll("\r\n", "\n"),
  }));

const library = gzipSync(readFileSync("generated/rite_bg.wasm"), { level: 9 }).toString("base64");
const worker = await bundle("page/library/worker.ts", { LIBRARY: library });
const script = await bundle("page/main.tsx", { WORKER: worker, EXAMPLES: examples });

/** @type {Record<string, string>} */
const parts = {
  script,
  style: await bundle("page/style/index.css"),
  hash: createHash("sha256").update(script).digest("base64"),
};
const page = readFileSync("page/index.html", "utf8").replace(
  /(?:\/\* )?@(script|style|hash)@(?: \*\/)?/g,
  (_, name) => parts[name] ?? "",
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/rite.html", page);
console.log(`web/dist/rite.html: ${Math.round(Buffer.byteLength(page) / 1000)} kB`);
