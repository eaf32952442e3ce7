import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "src/app",
  base: "./",
  plugins: [react()],
  build: { outDir: "../../dist/app", emptyOutDir: true },
  test: { root: import.meta.dirname, include: ["tests/**/*.test.ts"] },
});
