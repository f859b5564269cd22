import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.mjs";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: Boolean(process.env.CI),
  // Each file has a server of its own, and spends much of its time waiting.
  workers: availableParallelism() > 3 ? "50%" : 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1360, height: 860 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium() },
  },
});
