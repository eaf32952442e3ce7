import { keptClear } from "../audit/rules/keep-clear.ts";
import type { Survey } from "../audit/survey.ts";
import { type Box, BoxIndex } from "../geometry/box.ts";
import { disc, type Shape } from "../geometry/shape.ts";
import { type Item, presenceOf } from "../plan/item.ts";
import type { Contact } from "../routes/free-shifts.ts";

/** A `solid` clashes with everything. The rest is floor that must stay free, each for its own reason. */
export interface Piece {
  /** The item that carries it. */
  owner: string;
  kind: "solid" | "structure" | "flooring" | "kept-clear" | "turning";
  shape: Shape;
}

const CLASHES: Record<Piece["kind"], Piece["kind"][]> = {
  solid: ["solid", "structure", "flooring", "kept-clear", "turning"],
  structure: ["solid", "flooring", "turning"],
  flooring: ["solid", "structure", "flooring"],
  "kept-clear": ["solid"],
  turning: ["solid", "structure"],
};

/** A gap that a repair has undertaken to keep open. A side with a `shape` is that one piece of something that stays. */
export interface Separation {
  sides: [Side, Side];
  width: number;
}

export interface Side {
  owner: string;
  shape?: Shape;
}

export type OwnedContact = Contact & { otherOwner: string };

/** A plan as pieces that must not clash, so that most bad moves are ruled out before an audit is spent on them. */
export class Scene {
  readonly survey: Survey;
  readonly #pieces = new Map<string, Piece[]>();
  readonly #index: BoxIndex<Piece>;

  constructor(survey: Survey) {
    this.survey = survey;
    const own = survey.site.items.flatMap((item) => this.piecesOf(item));
    const drawn = new Set(own.map(({ owner }) => owner));
    const pieces: Piece[] = [
      ...own,
      ...survey.site
        .floor("foot")
        .obstacles.filter(({ owner }) => !drawn.has(owner))
        .map((shape): Piece => ({ owner: shape.owner, kind: "structure", shape })),
      ...survey.take(keptClear).map((claim): Piece => ({ ...claim, kind: "kept-clear" })),
    ];
    for (const piece of own) this.#pieces.set(piece.owner, [...this.body(piece.owner), piece]);
    this.#index = new BoxIndex(pieces, ({ shape }) => shape.box);
  }

  /** An item's pieces as it stands, with the turning circles of its stations. */
  body(owner: string): Piece[] {
    return this.#pieces.get(owner) ?? [];
  }

  /** One item's own pieces, wherever it stands. */
  piecesOf(item: Item): Piece[] {
    const { site, limits } = this.survey;
    if (item.type === "station") {
      const shape = disc([item.x, item.y], Math.max(limits["turning-space"], limits["route-width"]));
      return [{ owner: item.attachedTo ?? item.id, kind: "turning", shape }];
    }
    const presence = presenceOf(item);
    if (presence === "marking" || item.type === "wall") return [];
    return site
      .footprint(item)
      .map((shape) => ({ owner: item.id, kind: presence === "furniture" ? "solid" : presence, shape }));
  }

  /** All that a body must keep away from, if it moves no further than `range`. */
  contacts(body: Piece[], range: number, separations: Separation[]): OwnedContact[] {
    return body.flatMap(({ owner, kind, shape: own }) => {
      const clashes = this.#near(own.box, range)
        .filter((other) => other.owner !== owner && CLASHES[kind].includes(other.kind))
        .map((other) => ({ own, other: other.shape, otherOwner: other.owner, margin: 0 }));
      if (kind === "turning") return clashes;
      const kept = separations.flatMap(({ sides, width }) => {
        const far = sides[0].owner === owner ? sides[1] : sides[1].owner === owner ? sides[0] : undefined;
        if (!far) return [];
        const shapes = far.shape
          ? [far.shape]
          : this.body(far.owner)
              .filter((piece) => piece.kind !== "turning")
              .map(({ shape }) => shape);
        return shapes.map((other) => ({ own, other, otherOwner: far.owner, margin: width }));
      });
      return [...clashes, ...kept];
    });
  }

  #near(box: Box, range: number): Piece[] {
    return this.#index.near(box, range);
  }
}
