import { expect } from "@playwright/test";
import { button, openFile, roll, test, typeAtEnd } from "./support";

test("a typed roll decides the casting", async ({ page }) => {
  await button(page, "Cast").click();
  await roll(page, "21");
  await expect(page.getByText("can't be 21: d20 gives 1 to 20")).toBeVisible();
  await roll(page, "twelve");
  await expect(page.getByText("Type what it showed")).toBeVisible();
  await roll(page, "12");
  await expect(page.getByRole("heading", { name: "Success" })).toBeFocused();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("rolled 12");
  await typeAtEnd(page, "Bonus: 1");
  await expect(page.getByText("The script has changed")).toBeVisible();
});

test("real dice and the page's mix", async ({ page }) => {
  await button(page, "Cast").click();
  await roll(page, "19");
  await expect(page.getByLabel("Sister Maren: save roll (d20)")).toBeFocused();
  await roll(page, "17");
  await expect(page.getByLabel("Sister Maren: damage roll")).toBeFocused();
  await button(page, "Roll just this one").click();
  await expect(page.getByRole("list", { name: "Rolls so far" })).toContainText(/19.*17.*rolled for you/);
  await button(page, "Roll the rest for me").click();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("Sister Maren saves (17");
});

test("the GM is asked to choose", async ({ page }) => {
  await openFile(page, "hex.rite", "Spell: Hex\nSystem: 5x5\nCaster: Sal, Job 14, Brain 9, Nerve 9, 9 HP\nDN: 4\n");
  await button(page, "Cast").click();
  await roll(page, "20");
  await page
    .getByRole("group", { name: "Which backlash?" })
    .getByRole("button", { name: /^damage/i })
    .click();
  await expect(page.getByRole("heading", { name: "Bad Break" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("9 -> ");
});
