import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { button, editor, openExample, roll, test, typeAtEnd } from "./support";

async function audit(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const overflows = (): boolean =>
    [...document.querySelectorAll("html, .report, dialog")].some((box) => box.scrollWidth > box.clientWidth);
  expect(await page.evaluate(overflows)).toBe(false);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`every view passes axe and fits, ${colorScheme} at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await openExample(page, "Look the Other Way");
    await typeAtEnd(page, "Chance: 1%");
    await expect(page.getByRole("heading", { name: "1 warning" })).toBeVisible();
    await audit(page);
    for (const name of [/^Odds/, "Plan", "Cast"]) {
      await button(page, name).click();
      await audit(page);
    }
    await roll(page, "2");
    await expect(page.getByRole("heading", { name: "Fizzle" })).toBeVisible();
    await audit(page);
    for (const name of ["Examples", "My scripts", "Share"]) {
      await button(page, name).click();
      await audit(page);
      await page.keyboard.press("Escape");
      await expect(button(page, name)).toBeFocused();
    }
  });
}

test("the keyboard alone leaves the editor, takes a fix and casts", async ({ page }) => {
  const tabTo = async (name: string): Promise<void> => {
    const isThere = (): Promise<boolean> => button(page, name).evaluate((node) => node === document.activeElement);
    for (let presses = 0; presses < 10 && !(await isThere()); presses++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await typeAtEnd(page, "Bonsu: 5");
  await tabTo("Change Bonsu to Bonus");
  await expect(editor(page)).toBeFocused();
  await expect(page.getByText("No problems. Chance 100%")).toBeAttached();
  await tabTo("Cast");
  await tabTo("Roll for me");
  await expect(page.getByRole("heading", { name: "Success" })).toBeFocused();
});
