import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * The address bar's pop-ups cost a second of processor time in every new window. Naming them replaces Playwright's own
 * list, so the rest are those of its list that would go online, or change how a page loads and closes.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
];

export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: [
    "--enable-features=WebMCP",
    `--disable-features=${UNWANTED_FEATURES}`,
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
  ],
});

/** Makes sure that there is a browser, or throws: browser tests are never skipped. */
export default function obtainChromium(): void {
  const download = "npx playwright install --no-shell chromium";
  // Only root can install the system libraries that a browser needs.
  const asRoot = [`${download} --with-deps`, "apt-get update && apt-get install --yes chromium"];
  const installers = process.getuid?.() === 0 ? asRoot : [download];
  for (const installer of installers) {
    if (findChromium()) return;
    console.log(`No Chrome or Chromium found. Trying: ${installer}`);
    spawnSync(installer, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (!findChromium()) throw new Error("The browser tests need Chrome or Chromium. Install one and put it on PATH.");
}
