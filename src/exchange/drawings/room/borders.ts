import { BoxIndex, boxOf } from "../../../geometry/box.ts";
import { crossing, type Point, step } from "../../../geometry/point.ts";
import { edgesOf, type Segment } from "../../../geometry/polygon.ts";

/** The edges of some borders, for looking along. */
export class Borders {
  readonly edges: BoxIndex<Segment>;

  constructor(rings: Point[][]) {
    this.edges = new BoxIndex(rings.flatMap(edgesOf), boxOf);
  }

  /** The first edge that lies ahead within `reach`, and how far off it is. One under `from` itself is not ahead. */
  ahead(from: Point, heading: Point, reach: number): { edge: Segment; away: number } | undefined {
    const ray: Segment = [from, step(from, heading, reach)];
    let nearest: { edge: Segment; away: number } | undefined;
    for (const edge of this.edges.near(boxOf(ray))) {
      const away = (crossing(...ray, ...edge) ?? 0) * reach;
      if (away > 0.5 && away < (nearest?.away ?? Infinity)) nearest = { edge, away };
    }
    return nearest;
  }
}
