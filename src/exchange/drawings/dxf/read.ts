import { norm } from "../../../geometry/point.ts";
import { InputError } from "../../../plan/input-error.ts";
import { checkFileSize } from "../../../plan/parse.ts";
import { compareText } from "../../../plan/plan.ts";
import { type Drawing, describeSkipped, type Layer, type Skipped, type Stroke } from "../drawing.ts";
import { type Contents, contentsOf, type Transform, transformed, within } from "./blocks.ts";
import { readSections } from "./sections.ts";

const Y_DOWN: Transform = { origin: [0, 0], x: [1, 0], y: [0, -1] };

const placedStroke = ({ points, width }: Stroke, transform: Transform): Stroke => ({
  points: points.map((point) => transformed(transform, point)),
  ...(width && { width: width * Math.max(norm(...transform.x), norm(...transform.y)) }),
});

/** Reads the model of an ASCII DXF file. Throws an `InputError` if it is broken, too large, or has nothing drawn. */
export function readDxf(bytes: Uint8Array): Drawing {
  checkFileSize(bytes.length);
  const sections = readSections(bytes);
  const layers = new Map<string, Layer>();
  const tally = new Map<string, Skipped>();

  function layerNamed(name: string): Layer {
    const key = name.toUpperCase();
    const layer = layers.get(key) ?? { name, hidden: false, ...sections.layers.get(key), strokes: [] };
    layers.set(key, layer);
    return layer;
  }

  /** What a block draws on layer 0 takes the layer of its insert. */
  function place({ pieces }: Contents, transform: Transform, inherited: string): void {
    for (const piece of pieces) {
      const layer = piece.layer === "0" ? inherited : piece.layer;
      if ("strokes" in piece) {
        for (const stroke of piece.strokes) layerNamed(layer).strokes.push(placedStroke(stroke, transform));
      } else if ("inner" in piece) {
        for (const placing of piece.placings()) place(piece.inner, within(transform, placing), layer);
      } else {
        const { type, reason } = piece;
        const key = `${type} ${reason}`;
        tally.set(key, { type, reason, count: (tally.get(key)?.count ?? 0) + 1 });
      }
    }
  }

  place(contentsOf(sections), Y_DOWN, "0");
  const skipped = [...tally].sort(([p, a], [q, b]) => b.count - a.count || compareText(p, q)).map(([, entry]) => entry);
  if (layers.size === 0) {
    const others = skipped.length > 0 ? ` It has ${skipped.slice(0, 3).map(describeSkipped).join(", ")}.` : "";
    throw new InputError(`The drawing has no lines or curves to make a room of.${others}`);
  }
  return {
    ...(sections.unit && { declaredUnit: sections.unit }),
    layers: [...layers.values()].sort((a, b) => compareText(a.name, b.name)),
    skipped,
  };
}
