import { glyphsOf, pathData } from "../../exchange/paper/outlines.ts";
import { INKS, type Mark, MITRE_LIMIT, type Page, type PathMark } from "../../exchange/paper/page.ts";

type Context = OffscreenCanvasRenderingContext2D;

function paintPath(context: Context, { steps, fill, stroke, opacity = 1 }: PathMark): void {
  const path = new Path2D(pathData(steps));
  context.globalAlpha = opacity;
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (!stroke) return;
  context.strokeStyle = stroke.colour;
  context.lineWidth = stroke.width;
  context.lineCap = stroke.round ? "round" : "butt";
  context.lineJoin = stroke.round ? "round" : "miter";
  context.setLineDash(stroke.dash ?? []);
  context.stroke(path);
}

function paint(context: Context, mark: Mark): void {
  context.save();
  if (mark.kind === "path") paintPath(context, mark);
  else if (mark.kind === "clip") {
    context.clip(new Path2D(pathData(mark.steps)), mark.evenOdd ? "evenodd" : "nonzero");
    for (const inner of mark.marks) paint(context, inner);
  } else {
    const line = new Path2D();
    for (const { glyph, matrix } of glyphsOf(mark)) line.addPath(new Path2D(glyph.path.toSVG()), new DOMMatrix(matrix));
    context.fillStyle = mark.colour;
    context.fill(line);
  }
  context.restore();
}

/** A page as a PNG file. A worker cannot decode SVG, so it paints the marks itself. */
export async function rasterise(page: Page, width: number): Promise<Uint8Array<ArrayBuffer>> {
  const density = width / page.width;
  const canvas = new OffscreenCanvas(width, Math.round(page.height * density));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as Context;
  context.fillStyle = INKS.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(density, density);
  context.miterLimit = MITRE_LIMIT;
  for (const mark of page.marks) paint(context, mark);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
