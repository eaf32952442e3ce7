import { getDocument, PDFWorker } from "pdfjs-dist/legacy/build/pdf.mjs";
import Reader from "pdfjs-dist/legacy/build/pdf.worker.mjs?worker";
import jbig2 from "pdfjs-dist/wasm/jbig2.wasm?url";
import openjpeg from "pdfjs-dist/wasm/openjpeg.wasm?url";
import { InputError } from "../../../plan/input-error.ts";
import { blankSheet, LONGEST_SIDE } from "./sheet.ts";

/** Scanners pack their pages with these. */
const DECODERS: Record<string, string> = { "jbig2.wasm": jbig2, "openjpeg.wasm": openjpeg };

/** pdf.js asks for files by name, and the build renames them. It makes do without any other, such as a font. */
class BinaryDataFactory {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    if (!Object.hasOwn(DECODERS, filename)) throw new Error(`${filename} is not part of the app`);
    return new Uint8Array(await (await fetch(DECODERS[filename])).arrayBuffer());
  }
}

function refusalOf(error: Error): InputError {
  if (error instanceof InputError) return error;
  return new InputError(
    error.name === "PasswordException"
      ? "It is locked with a password. Save a copy without one."
      : "The PDF is damaged. Download or save it again.",
  );
}

/** Draws one page of a PDF, counted from 1, and says how many it has. */
export async function drawPage(
  file: File,
  number: number,
  signal: AbortSignal,
): Promise<{ sheet: CanvasRenderingContext2D; pages: number }> {
  const data = await file.arrayBuffer();
  signal.throwIfAborted();
  const port = new Reader();
  const task = getDocument({
    data,
    worker: PDFWorker.create({ port }),
    BinaryDataFactory,
    isEvalSupported: false,
    verbosity: 0,
  });
  const draw = async (): ReturnType<typeof drawPage> => {
    const pdf = await task.promise;
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const scale = LONGEST_SIDE / Math.max(width, height);
    const sheet = blankSheet([width, height], scale);
    await page.render({ canvas: sheet.canvas, viewport: page.getViewport({ scale }) }).promise;
    return { sheet, pages: pdf.numPages };
  };
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      draw().then(resolve, (error) => reject(refusalOf(error)));
    });
  } finally {
    task.destroy().catch(() => {});
    port.terminate();
  }
}
