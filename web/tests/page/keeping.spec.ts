import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page } from "@playwright/test";
import { button, chance, offerFile, openExample, openFile, PAGE, test, text, typeAtEnd } from "./support";

async function reopen(page: Page, name: string, nth = 0): Promise<string> {
  await button(page, "My scripts").click();
  await page.locator(".draft", { hasText: name }).nth(nth).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return text(page);
}

async function link(page: Page): Promise<string> {
  await button(page, "Share").click();
  const href = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  return href;
}

test("work survives a reload and a closed tab", async ({ page, context }) => {
  await typeAtEnd(page, "Bonus: 1, luck");
  await page.reload();
  await expect(chance(page)).toHaveText("80%");
  await typeAtEnd(page, " and wine");
  await page.close();
  const next = await context.newPage();
  await next.goto(PAGE.href);
  await expect.poll(() => text(next)).toMatch(/luck and wine$/);
});

test("opening an example, a file or a link loses nothing", async ({ page }) => {
  const href = await link(page);
  await typeAtEnd(page, "# first");
  await openExample(page, "Ward the Village");
  expect(await text(page)).not.toContain("# first");
  await typeAtEnd(page, "# second");
  await offerFile(page, "ward-the-village.rite", "# from disk");
  await expect.poll(() => text(page)).toBe("# from disk");
  await typeAtEnd(page, ", third");
  await page.goto(href);
  await expect(page.getByText("Opened the link's ritual")).toBeVisible();
  for (const last of ["# first", "# second", "third"]) expect(await reopen(page, "ward", 3)).toContain(last);
});

test("two tabs on one script both keep their work", async ({ page, context }) => {
  await typeAtEnd(page, "# from");
  const other = await context.newPage();
  await other.goto(PAGE.href);
  await expect(chance(other)).toHaveText("75%");
  await typeAtEnd(other, " there");
  await page.bringToFront();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("from there");
  await typeAtEnd(page, " here");
  expect(await reopen(page, "ward", 1)).toMatch(/from there$/);
  expect(await reopen(page, "ward", 1)).toMatch(/from here$/);
});

test("when storage is full the page says so, and still loses nothing", async ({ page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await typeAtEnd(page, `# ${"more than fits ".repeat(5)}`);
  await expect(page.getByText("Save ward-the-village.rite before you close the tab")).toBeVisible();
  await openExample(page, "Last Light");
  expect(await reopen(page, "ward")).toContain("more than fits ".repeat(5));
});

test("a script is deleted only once that is confirmed", async ({ page }) => {
  await openFile(page, "old.rite", "# old");
  await openExample(page, "Last Light");
  await button(page, "My scripts").click();
  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, "Delete old.rite").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete old.rite").click();
  await expect(page.getByText("Nothing yet")).toBeVisible();
});

test("a UTF-16 file with CRLF opens, and is saved as it came", async ({ page }) => {
  const bytes = (script: string): Buffer => Buffer.from(`\ufeff${script.replaceAll("\n", "\r\n")}`, "utf16le");
  const script = `${await text(page)}Bonus: 1, Måne\n`;
  await openFile(page, "notepad.rite", bytes(script));
  await expect(chance(page)).toHaveText("80%");
  await typeAtEnd(page, "# more\n");
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  expect(download.suggestedFilename()).toBe("notepad.rite");
  expect(readFileSync(await download.path())).toEqual(bytes(`${script}# more\n`));
});

test("what can't be read is refused, and the script stays", async ({ page }) => {
  await offerFile(page, "photo.png", Buffer.from([0x89, 0x50, 0, 0]));
  await expect(page.getByText("isn't plain text")).toBeVisible();
  await offerFile(page, "huge.rite", "#".repeat(3 << 20));
  await expect(page.getByText("larger than 1 MB")).toBeVisible();
  await page.goto((await link(page)).slice(0, -6));
  await expect(page.getByText("cut short")).toBeVisible();
  await expect(chance(page)).toHaveText("75%");
});

test("from a web site, a link carries the ritual and no secret, and the site sees none of it", async ({ browser }) => {
  const asked: unknown[] = [];
  const site = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
  });
  await new Promise<void>((listening) => site.listen(0, "127.0.0.1", listening));
  const [gm, player] = [await browser.newPage(), await browser.newPage()];
  try {
    await gm.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/rite.html`);
    await typeAtEnd(gm, "Bonus: 1, Måne # SECRET\nNote: SECRET");
    await expect(chance(gm)).toHaveText("80%");
    await player.goto(await link(gm));
    await expect(chance(player)).toHaveText("80%");
    expect(await text(player)).toContain("Bonus: 1, Måne");
    expect(await text(player)).not.toMatch(/SECRET|#/);
    expect(asked).toEqual(["/rite.html", "/rite.html"]);
  } finally {
    await Promise.all([gm.close(), player.close()]);
    site.close();
  }
});
