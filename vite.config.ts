import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig, type Plugin, type ViteUserConfig } from "vitest/config";

/** Nothing may be fetched from, or sent to, another origin. Radix sets inline styles. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'self'",
  "object-src 'none'",
].join("; ");

/** In the page itself, so that it holds on any static host. The dev server needs inline scripts, and goes without. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

const offline = VitePWA({
  // A new release waits for the person's word, and never reloads the page under them.
  registerType: "prompt",
  workbox: {
    // Every font for paper is kept, so that a name in any script prints offline. The Chinese one is the largest.
    maximumFileSizeToCacheInBytes: 6_000_000,
    globPatterns: ["**/*.{html,js,css,svg,png,wasm,woff,woff2}"],
    clientsClaim: true,
    navigateFallback: null,
  },
  includeManifestIcons: false,
  manifest: {
    name: "Floorproof",
    short_name: "Floorproof",
    description: "Rehearse a room before anyone moves a table.",
    lang: "en-GB",
    theme_color: "#2b3138",
    background_color: "#edece8",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

const license = { fileName: "third-party-licences.md" };

const app: ViteUserConfig = {
  root: "src/app",
  base: "./",
  plugins: [react(), contentSecurityPolicy, offline],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    // A view needs dozens of small files, and asking for them all in the click that opens it holds up the page.
    modulePreload: { resolveDependencies: (_file, files, { hostType }) => (hostType === "html" ? files : []) },
    license,
    // One file for all that the first screen needs compresses better than the many that lazy screens would cut it into.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } },
  },
};

/** Bundled with its dependencies, minified and as CommonJS, because each cuts the time that Node takes to start it. */
const commandLine: ViteUserConfig = {
  ssr: { noExternal: true },
  // In Node, a library of fontkit's reads a table from beside its own file. Its browser build has the table inside.
  resolve: { alias: { "#binary-trie": "./binaryTrie.browser.js" } },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    minify: true,
    license,
    rolldownOptions: {
      input: { floorproof: "src/cli/main.ts", exporter: "src/cli/exporter.ts" },
      output: { format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name].cjs" },
    },
  },
};

const unitTests: ViteUserConfig = {
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 60_000,
    maxWorkers: "100%",
    // An input that makes memory run away then fails its test, and does not take the machine with it.
    execArgv: ["--max-old-space-size=1024"],
    coverage: {
      enabled: Boolean(process.env.CI),
      include: ["src/**/*.ts"],
      // The browser tests cover the app.
      exclude: ["src/app/**"],
      reporter: ["text", "html"],
      thresholds: { statements: 95, branches: 90 },
    },
  },
};

export default defineConfig(({ mode }) => ({ cli: commandLine, test: unitTests })[mode] ?? app);
