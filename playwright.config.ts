import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.ts";

const port = Number(process.env.FLOORPROOF_TEST_PORT ?? 4791);

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/chromium.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    launchOptions: launchOptions(),
    // Caching the whole app for each test is slow. The tests of working offline turn this back on.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer: {
    command: `vite build --logLevel warn && vite preview --host 127.0.0.1 --port ${port} --strictPort`,
    port,
    timeout: 180_000,
  },
});
