// Runs the grammars in the engine that VS Code uses.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const MARKDOWN = "text.html.markdown";
const INJECTION = "markdown.rite.codeblock";

await oniguruma.loadWASM(await readFile("node_modules/vscode-oniguruma/release/onig.wasm"));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  getInjections: (scope) => (scope === MARKDOWN ? [INJECTION] : []),
  loadGrammar: async (scope) => {
    const path = `syntaxes/${scope === INJECTION ? "markdown" : "rite"}.tmLanguage.json`;
    const bare = JSON.stringify({ scopeName: MARKDOWN, patterns: [] });
    return textmate.parseRawGrammar(scope === MARKDOWN ? bare : await readFile(path, "utf8"), path);
  },
});

/**
 * Each coloured piece of the text, after the first word of its scope. Punctuation is left out.
 * @param {string} text
 */
async function coloured(text, scope = "source.rite") {
  const grammar = await registry.loadGrammar(scope);
  assert(grammar);
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.flatMap(({ scopes, startIndex, endIndex }) => {
      const kind = /^(entity|constant|string|comment|markup|invalid)\..*\.rite$/.exec(scopes.at(-1) ?? "")?.[1];
      return kind ? [`${kind} ${line.slice(startIndex, endIndex).trim()}`] : [];
    });
  });
}

/** @type {[string, string[]][]} */
const LINES = [
  ["Any label at all: words", ["entity Any label at all"]],
  ["**Durée:** 8 hours", ["entity Durée", "constant 8"]],
  ["At degree 10: only the first: colon", ["entity At degree 10"]],
  ["Backlash damage: 2d6+1, d%", ["entity Backlash damage", "constant 2d6", "constant 1", "constant d%"]],
  ["Targets: 1,000 men, 4th level, ½ HD", ["entity Targets", "constant 1,000", "constant 4th", "constant ½"]],
  ["Chance: 39.8%", ["entity Chance", "constant 39.8%"]],
  ["Caster: Boxcar #9 # a remark: 3", ["entity Caster", "comment # a remark: 3"]],
  ['  - "Three Finger Pete", hp: 9', ['string "Three Finger Pete"', "constant 9"]],
  ["1. Brom, pays -4", ["constant -4"]],
  ["  #Label: 3", ["comment #Label: 3"]],
  ["## Ritual: Ward", ["markup ## Ritual: Ward"]],
  ["  and prose goes on, like this: dawn", []],
  ["---", []],
  ["<<<<<<< HEAD", ["invalid <<<<<<< HEAD"]],
];

for (const [line, want] of LINES) {
  await test(line, async () => {
    assert.deepEqual(await coloured(line), want);
  });
}

await test("an open quote ends with its line", async () => {
  assert.deepEqual(await coloured('Note: "open\nCost: 3'), ["entity Note", "entity Cost", "constant 3"]);
});

await test("in Markdown only rite blocks are coloured", async () => {
  const notes = "Before: 1\n```rite file=a.rite\nPower: 2\n\n# why\n```\nAfter: 3\n~~~ Rite\nReach: 4\n~~~\n```rites\nNo: 5\n```";
  const want = ["entity Power", "constant 2", "comment # why", "entity Reach", "constant 4"];
  assert.deepEqual(await coloured(notes, MARKDOWN), want);
});
