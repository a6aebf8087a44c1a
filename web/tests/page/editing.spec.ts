import { statSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, chance, editor, openExample, openFile, PAGE, test, text, typeAtEnd } from "./support";

test("the page is under 3 MB", () => {
  expect(statSync(PAGE).size).toBeLessThan(3_000_000);
});

test("a slip is shown in place, and its fix changes the odds", async ({ page }) => {
  await typeAtEnd(page, "Note: 🐐 é\nPenalti: 2, rain");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("Penalti");
  await expect(page.getByText("These figures are from before the error.")).toBeVisible();
  await button(page, "Change Penalti to Penalty").click();
  await expect(chance(page)).toHaveText("65%");
  await expect(page.getByRole("heading", { name: "No problems" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Faces" }).getByText("14: Backlash")).toBeAttached();
  expect(await text(page)).toMatch(/🐐 é\nPenalty: 2, rain$/);
});

test("a fix can be taken where the slip is", async ({ page }) => {
  await typeAtEnd(page, "Chance: 50%");
  await page.locator(".cm-lint-marker-warning").hover();
  await page.locator(".cm-diagnosticAction").click();
  await expect.poll(() => text(page)).toMatch(/Chance: 75%$/);
});

test("the list of problems never covers the line being typed", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await typeAtEnd(page, "Lasts: 2 days");
  await expect(page.getByRole("heading", { name: "1 error" })).toBeVisible();
  await expect(page.locator(".cm-line").last()).toBeInViewport({ ratio: 0.5 });
});

test("labels are coloured, completed and explained", async ({ page }) => {
  await expect(page.locator(".is-title")).toHaveText("Ward the Village");
  await typeAtEnd(page, "Pena");
  await page.getByRole("option", { name: /^Penalty/ }).click();
  expect(await text(page)).toMatch(/\nPenalty: $/);
  await page.locator(".is-label", { hasText: "Caster" }).hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText("Who casts it");
});

test("a script typed straight through arrives as it was typed", async ({ page }) => {
  const script =
    "Ritual: Ward\nSystem: heartbreaker\nLabor: a party, an encounter\nTargets:\n- 2 rats, 1 HD\nLasts: 1 hour\n";
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  for (const line of script.trimEnd().split("\n")) {
    await page.keyboard.type(line);
    // Long enough for a menu to open and to take Enter for itself.
    await page.waitForTimeout(400);
    await page.keyboard.press("Enter");
  }
  expect(await text(page)).toBe(script);
  await expect(page.getByText("Give it a Caster: line")).toBeVisible();
});

test("tidying is one step of undo", async ({ page }) => {
  const untidy = "ritual :  Ward\nsystem:osr\nlabour: a party, an encounter\n";
  await openFile(page, "untidy.rite", untidy);
  await button(page, "Tidy").click();
  await expect.poll(() => text(page)).toBe("Ritual: Ward\nSystem: osr\nLabor: a party, an encounter\n");
  await button(page, "Undo").click();
  expect(await text(page)).toBe(untidy);
});

test("the ritual on show follows the cursor", async ({ page }) => {
  await openExample(page, "Lullaby for a Guardroom");
  await expect(page.locator(".title h2")).toHaveText("Lullaby for a Guardroom");
  await page.locator(".is-title").last().click();
  await expect(page.locator(".title h2")).toHaveText("Lullaby for a Castle");
});

test("a plan's option is written into the script", async ({ page }) => {
  await button(page, "Plan").click();
  await page.getByRole("slider").fill("85");
  await expect(page.getByRole("list", { name: "Options" })).toContainText("Preparations: hour, night");
  await button(page, "Apply").first().click();
  await expect(chance(page)).toHaveText("85%");
  expect(await text(page)).toContain("an encounter\nPreparations: hour, night\nTargets");

  await page.getByLabel("Within").fill("2 dyas");
  await expect(page.locator(".figures").getByRole("status")).toContainText("days");
  await page.getByLabel("Within").fill("1 hour");
  await expect(page.getByText("85% is out of reach")).toBeVisible();
  await page.getByLabel("Consider a sacrifice").check();
  await expect(page.getByRole("list", { name: "Options" })).toContainText("against power");
});

test("a script's text is never HTML", async ({ page }) => {
  const markup = "<img src=x onerror=alert()><u>x</u>";
  const lines = [`Ritual: ${markup}`, "System: osr", `Effect: ${markup}`, "Base power: 0", "Targets: 1 HD"];
  await openFile(page, `${markup}.rite`, [...lines, `Caster: "${markup}", level 9, Wis 18, 9 HP\n`].join("\n"));
  await expect(page.locator(".title h2")).toHaveText(markup);
  await button(page, "Cast").click();
  await button(page, "Roll for me").click();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText(markup);
  await typeAtEnd(page, "<u>y</u>: 1");
  await expect(page.locator(".problems")).toContainText("<u>y</u>");
  await button(page, "My scripts").click();
  await expect(page.getByRole("dialog")).toContainText(markup);
  await expect(page.locator("u, img[src=x]")).toHaveCount(0);
});
