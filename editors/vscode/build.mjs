// Bundles the extension into one file, with the licences of the libraries that go into it.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";

import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  external: ["vscode"],
  platform: "node",
  target: "node20",
  bundle: true,
  minify: true,
  metafile: true,
});

const libraries = new Set(Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
let notices = "";
for (const library of libraries) {
  const licence = (await readdir(library)).find((name) => /^licen[cs]e/i.test(name));
  if (licence === undefined) {
    throw new Error(`${library} has no licence file`);
  }
  notices += `${library.replace(/.*node_modules\//, "")}\n\n${await readFile(`${library}/${licence}`, "utf8")}\n\n`;
}
await writeFile("dist/third-party-licences.txt", notices);
await copyFile("../../LICENSE", "LICENSE");
