// For every example, the page says what the command says.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, openFile, settled, test } from "./support";

type Listed = { ritual: string; file: string; chance: string | null };
type Option = { with: string[]; words: string };

function rite(...args: string[]): string {
  return execFileSync(process.env.RITE ?? "rite", args, {
    cwd: new URL("../../..", import.meta.url),
    encoding: "utf8",
  });
}

const json = <T>(...args: string[]): T => JSON.parse(rite(...args, "--format", "json"));
const squeezed = (words: string): string => words.replace(/\s+/g, " ").trim();

const rituals = json<{ rituals: Listed[] }>("list", "examples").rituals.filter(
  ({ file }) => !/examples.campaign\b/.test(file),
);

async function compareOdds(page: Page, named: string[]): Promise<void> {
  const printed = rite("odds", ...named);
  const totals = await page.locator(".totals div:not(.chance)").allInnerTexts();
  const shown = totals
    .map((total) => squeezed(total).replace(/ yes$/, ""))
    .filter((total) => total !== "Takes no time");
  const summary = squeezed(printed.slice(printed.indexOf("Cast by")).split("\n\n")[0] ?? "").replace(/^.*?: /, "");
  expect(shown.join(", ").toLowerCase()).toBe(summary.replace("; takes", ", takes").toLowerCase());

  const bars = [...printed.matchAll(/ ([<>]?[\d.]+%)(?: +(\d+\/\d+))?/g)];
  const rows = await page
    .locator(".bars tr")
    .evaluateAll((all) => all.map((row) => [".percent", ".exact"].map((cell) => row.querySelector(cell)?.textContent)));
  expect(rows).toEqual(bars.map(([, percent, exact]) => [percent, exact ?? ""]));
  for (const mean of await page.locator(".means li").allInnerTexts()) expect(squeezed(printed)).toContain(mean);

  const { faces } = json<{ faces: Record<string, Record<string, string>> }>("odds", ...named);
  const told = await page.locator(".faces .unseen").allTextContents();
  const keys = told.map((face) => face.toLowerCase().replace(/ [<>]?[\d.]+%/g, ""));
  const wanted = Object.entries(faces).map(([face, outcomes]) => `${face}: ${Object.keys(outcomes).join(", ")}`);
  expect(keys).toEqual(wanted.map((face) => face.replaceAll("_", " ")));
}

async function comparePlan(page: Page, named: string[]): Promise<void> {
  const plan = json<{ reachable: boolean; options: Option[]; best: string; best_option: Option }>(
    "plan",
    ...named,
    "--chance",
    "85%",
  );
  const options = plan.reachable || plan.best === "0" ? plan.options : [plan.best_option];
  await button(page, "Plan").click();
  await page.getByRole("slider").fill("85");
  await expect(page.locator(".ways li > div")).toHaveText(options.map((each) => each.words + each.with.join("\n")));
}

async function compareCast(page: Page, named: string[]): Promise<void> {
  const [steps, later, rollAll] = [
    page.locator(".trace li"),
    button(page, "Decide later"),
    button(page, "Roll for me"),
  ];
  await button(page, "Cast").click();
  await expect(rollAll.or(steps.first())).toBeVisible();
  if (await rollAll.isVisible()) await rollAll.click();
  await expect(later.or(steps.first())).toBeVisible();
  if (await later.isVisible()) await later.click();
  await expect(steps.first()).toBeVisible();
  const seed = /with seed (\d+)/.exec(await page.locator(".figures").innerText())?.[1] ?? "0";
  const run = json<{ steps: { title: string; text: string }[] }>("run", ...named, "--seed", seed);
  const plain = (words: string): string => squeezed(words.replaceAll(":", ""));
  expect((await steps.allInnerTexts()).map(plain)).toEqual(
    run.steps.map(({ title, text }) => plain(`${title} ${text}`)),
  );
}

for (const { ritual, file, chance } of rituals) {
  test(`${file}: ${ritual}`, async ({ page }) => {
    // The page draws its seed from this, so that every run of the test casts alike.
    await page.evaluate((seed) => Object.assign(Math, { random: () => seed / 100 }), ritual.length);
    await openFile(page, `copy of ${basename(file)}`, readFileSync(new URL(`../../../${file}`, import.meta.url)));
    const picker = page.getByLabel("Ritual on show");
    if (await picker.isVisible()) {
      const names = await picker.locator("option").allTextContents();
      await picker.selectOption({ index: names.findIndex((name) => name.endsWith(`. ${ritual}`)) });
    }
    await expect(page.locator(".title h2")).toHaveText(ritual);
    await settled(page);
    if (chance === null) return expect(page.getByText("Give it a Caster: line")).toBeVisible();
    for (const compare of [compareOdds, comparePlan, compareCast]) await compare(page, [file, ritual]);
  });
}

test("the menu has every example", async ({ page }) => {
  await button(page, "Examples").click();
  await expect(page.locator(".cards button:not(.fresh)")).toHaveCount(new Set(rituals.map(({ file }) => file)).size);
});
