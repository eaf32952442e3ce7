/// <reference types="vite/client" />
import { readFile } from "node:fs/promises";
import type { Page } from "../exchange/paper/page.ts";
import { writeSvg } from "../exchange/paper/svg.ts";
import type { ReadFont } from "../exchange/paper/type/faces.ts";

/** The app's own fonts: from dist/cli once this is bundled, and from src/cli until then. */
const FONTS = import.meta.env.MODE === "cli" ? "../app/fonts/" : "../app/public/fonts/";

export const readFont: ReadFont = (file) => readFile(new URL(/* @vite-ignore */ FONTS + file, import.meta.url));

async function loadRenderer(): Promise<typeof import("@resvg/resvg-wasm")> {
  const [resvg, program] = await Promise.all([
    import("@resvg/resvg-wasm"),
    import("@resvg/resvg-wasm/index_bg.wasm?url&inline"),
  ]);
  await resvg.initWasm(Buffer.from(program.default.slice(program.default.indexOf(",")), "base64"));
  return resvg;
}

/** It can be started only once. */
let renderer: ReturnType<typeof loadRenderer> | undefined;

export async function rasterise(page: Page, width: number): Promise<Uint8Array<ArrayBuffer>> {
  renderer ??= loadRenderer();
  const drawing = new (await renderer).Resvg(writeSvg(page, ""), { fitTo: { mode: "width", value: width } });
  const image = drawing.render();
  const png = new Uint8Array(image.asPng());
  image.free();
  drawing.free();
  return png;
}
