import { BoxIndex } from "../../geometry/box.ts";
import { gap, tapeEnds } from "../../geometry/gap.ts";
import { between, type Point } from "../../geometry/point.ts";
import type { Shape } from "../../geometry/shape.ts";

/** Shapes may reach this far into each other and still only touch. */
export const TOUCH = 1;

export interface Intrusion {
  depth: number;
  at: Point;
}

/** Shapes by owner, to ask what a footprint reaches into. */
export class Claims {
  readonly #index: BoxIndex<{ owner: string; shape: Shape }>;

  constructor(claims: { owner: string; shape: Shape }[]) {
    this.#index = new BoxIndex(claims, ({ shape }) => shape.box);
  }

  /** The deepest intrusion into each owner's shapes, of the owners that count. */
  intrudedBy(footprint: Shape[], counts: (owner: string) => boolean = () => true): Map<string, Intrusion> {
    const found = new Map<string, Intrusion>();
    for (const piece of footprint) {
      for (const { owner, shape } of this.#index.near(piece.box)) {
        if (!counts(owner)) continue;
        const apart = gap(piece, shape);
        if (-apart.width <= (found.get(owner)?.depth ?? TOUCH + 1e-6)) continue;
        const crossed = apart.cores[0] === apart.cores[1];
        found.set(owner, {
          depth: -apart.width,
          at: crossed ? apart.cores[0] : between(...tapeEnds(piece, shape, apart)),
        });
      }
    }
    return found;
  }
}
