import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

/** Each `*.bench.ts` here is one benchmark. Playwright runs them so that any of them can ask for a `page`. */
export default defineConfig({
  ...browserTests,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../support/chromium.ts",
  outputDir: "../../test-results",
  // The built library is measured as it ships, not as Playwright would transpile it.
  build: { external: ["**/dist/**"] },
  timeout: 600_000,
  webServer: { ...browserTests.webServer, cwd: "../.." },
});
