import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const PAGE = new URL("../../dist/rite.html", import.meta.url);

/** The page from disk, offline. Any script error, blocked action or request fails the test. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await context.setOffline(true);
    await page.goto(PAGE.href);
    await expect(chance(page)).toHaveText("75%");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const chance = (page: Page): Locator => page.locator(".totals .chance dd");

export const editor = (page: Page): Locator => page.getByRole("textbox", { name: "Script" });

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });

/** The text in the editor, for a script short enough that all of it is drawn. */
export async function text(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function typeAtEnd(page: Page, typed: string): Promise<void> {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(typed);
}

export async function offerFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function settled(page: Page): Promise<void> {
  await expect(page.locator("[aria-busy=true], .waiting")).toHaveCount(0);
}

export async function openFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await offerFile(page, name, content);
  await expect(page.getByLabel("File name")).toHaveValue(name);
  await settled(page);
}

export async function openExample(page: Page, title: string): Promise<void> {
  await button(page, "Examples").click();
  await page.getByRole("dialog").getByRole("button", { name: title }).first().click();
  await settled(page);
}

export async function roll(page: Page, result: string): Promise<void> {
  await page.locator("#roll").fill(result);
  await page.keyboard.press("Enter");
}
