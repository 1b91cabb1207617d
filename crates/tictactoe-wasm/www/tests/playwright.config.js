import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../../../target/browser-tests",
  testMatch: "*.spec.js",
  reporter: "dot",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, so that a busy machine makes the tests slow and not wrong.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: process.env.TICTACTOE_BROWSER },
    locale: "en-GB",
    serviceWorkers: "block",
  },
});
