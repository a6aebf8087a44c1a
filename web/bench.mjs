// Times a keystroke in the built page: from the key going down to the new chance being in the page.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const KEYSTROKES = 41;
const ward = readFileSync(new URL("../examples/heartbreaker/ward-the-village.rite", import.meta.url), "utf8");

/** @returns {{ time: Promise<number> }} */
function watchNextKey() {
  let pressed = 0;
  addEventListener(
    "keydown",
    (event) => {
      pressed = event.timeStamp;
    },
    { once: true, capture: true },
  );
  const chance = document.querySelector(".chance") ?? document;
  const time = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      resolve(performance.now() - pressed);
      watcher.disconnect();
    });
    watcher.observe(chance, { subtree: true, characterData: true });
  });
  return { time };
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const count of [1, 10, 100, 1000]) {
  const page = await browser.newPage();
  await page.goto(new URL("dist/rite.html", import.meta.url).href);
  const rituals = Array.from({ length: count }, (_, number) => ward.replace("Village", `Village ${number + 1}`));
  const buffer = Buffer.from(`${rituals.join("\n")}Bonus: 1`);
  await page.locator("[type=file]").setInputFiles({ name: "book.rite", mimeType: "text/plain", buffer });
  await page.getByRole("heading", { name: "Ward the Village 1" }).waitFor();
  await page.getByRole("textbox", { name: "Script" }).press("ControlOrMeta+End");
  await page.locator(".chance").getByText("80%").waitFor();
  const times = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await page.keyboard.press("Shift+ArrowLeft");
    const watch = await page.evaluateHandle(watchNextKey);
    await page.keyboard.press(stroke % 2 ? "1" : "2");
    times.push(await watch.evaluate(({ time }) => time));
    await page.waitForTimeout(150);
  }
  const median = times.sort((one, other) => one - other)[KEYSTROKES >> 1];
  console.log(`${count} rituals, ${buffer.length} bytes: ${median?.toFixed(1)} ms`);
  await page.close();
}
await browser.close();
