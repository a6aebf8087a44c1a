import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/page",
  outputDir: "target/page-tests",
  forbidOnly: true,
  workers: 1,
  timeout: 30_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: process.env.CHROMIUM } },
});
