import { defineConfig } from "@playwright/test";
import { LEAN_CHROMIUM } from "./tools/browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: ["browser/*.spec.js", "released/*.spec.js"],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: { executablePath: process.env.CHROMIUM, args: [LEAN_CHROMIUM] } },
});
