import { encode } from "uqr";
import type { Point } from "../../geometry/point.ts";
import { boxAt, INKS, type PathMark, stepsRound } from "./page.ts";

/** A QR code with its top left corner at a point. It needs white round it. */
export function qrCode(text: string, [left, top]: Point, side: number): PathMark {
  const { data, size } = encode(text, { ecc: "M", border: 0 });
  const module = side / size;
  const steps = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? stepsRound(boxAt([left + x * module, top + y * module], module, module)) : [])),
  );
  return { kind: "path", steps, fill: INKS.ink };
}
