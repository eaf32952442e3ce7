import type { Survey } from "../audit/survey.ts";
import { BoxIndex } from "../geometry/box.ts";
import { gap } from "../geometry/gap.ts";
import { meets } from "../geometry/length.ts";
import type { Shape } from "../geometry/shape.ts";
import type { Item } from "../plan/item.ts";
import type { LimitName } from "../plan/limits.ts";
import type { Contact } from "../routes/free-shifts.ts";
import { CLASHES, isTangible, type Piece, piecesOf, reservedFloor } from "./pieces.ts";

/** A gap that a repair has undertaken to keep open. */
export interface Separation {
  sides: [Side, Side];
  width: number;
}

/** With a `shape`, a side is that one piece of something that stays. */
export interface Side {
  owner: string;
  shape?: Shape;
}

/**
 * How much room a move leaves. `bare` only avoids clashes. `legroom` also keeps the way behind each seat, `keep-gaps`
 * also narrows no gap past any of the pack's widths, and `roomy` keeps an aisle from all other furniture.
 */
export type Care = "bare" | "legroom" | "keep-gaps" | "roomy";

/** What a move must respect. */
export interface Terms {
  care: Care;
  separations: Separation[];
}

export type OwnedContact = Contact & { otherOwner: string };

const WIDTHS: LimitName[] = ["route-width", "main-aisle", "side-aisle", "aisle-width", "accessway"];

/** A plan as pieces that must not clash, so that most bad moves are ruled out before an audit is spent on them. */
export class Scene {
  readonly survey: Survey;
  /** The widths that the pack asks of gaps, widest first. */
  readonly #widths: number[];
  readonly #bodies = new Map<string, Piece[]>();
  readonly #index: BoxIndex<Piece>;

  constructor(survey: Survey) {
    const { site, limits } = survey;
    const carrierOf = (item: Item): Item | undefined =>
      item.type === "station" ? site.item.get(item.attachedTo ?? "") : undefined;
    const own = site.items.flatMap((item) => piecesOf(survey, item, carrierOf(item)));
    for (const piece of own) this.#bodies.set(piece.owner, [...this.body(piece.owner), piece]);
    const shell = site
      .floor("wheels")
      .obstacles.filter(({ owner }) => !this.body(owner).some(({ kind }) => kind !== "turning"))
      .map((shape): Piece => ({ owner: shape.owner, kind: "structure", shape }));
    this.survey = survey;
    this.#widths = WIDTHS.flatMap((name) => limits[name] ?? []).sort((a, b) => b - a);
    this.#index = new BoxIndex([...own, ...shell, ...reservedFloor(survey)], ({ shape }) => shape.box);
  }

  /** The levels of care that are worth a first try under this pack, least first. */
  get usualCares(): Care[] {
    return this.survey.limits.accessway ? ["bare", "legroom"] : ["bare"];
  }

  /** An item's pieces as it stands, with the turning spaces of its stations. */
  body(owner: string): Piece[] {
    return this.#bodies.get(owner) ?? [];
  }

  /** Whatever is solid within `range` of a shape, nearest first. */
  around(shape: Shape, range: number): (Piece & { distance: number })[] {
    return this.#index
      .near(shape.box, range)
      .filter(isTangible)
      .map((piece) => ({ ...piece, distance: gap(shape, piece.shape).width }))
      .filter(({ distance }) => distance <= range)
      .sort((a, b) => a.distance - b.distance);
  }

  /** All that a body must keep away from, if it moves no further than `range`. */
  contacts(body: Piece[], range: number, { care, separations }: Terms): OwnedContact[] {
    const counts = ({ kind }: Piece): boolean => kind !== "legroom" || care !== "bare";
    const reach = range + (care === "keep-gaps" || care === "roomy" ? this.#widths[0] : 0);
    return body.filter(counts).flatMap((own) => [
      ...this.#index
        .near(own.shape.box, reach)
        .filter((other) => other.owner !== own.owner && counts(other) && CLASHES[own.kind].includes(other.kind))
        .map((other) => ({
          own: own.shape,
          other: other.shape,
          otherOwner: other.owner,
          margin: this.#margin(own, other, care),
        })),
      ...(isTangible(own) ? separations.flatMap((separation) => this.#keptApart(own, separation)) : []),
    ]);
  }

  #margin(own: Piece, other: Piece, care: Care): number {
    if (care === "bare" || care === "legroom" || !isTangible(own) || !isTangible(other)) return 0;
    if (care === "roomy") return other.kind === "solid" ? this.#widths[0] : 0;
    const { width } = gap(own.shape, other.shape);
    return this.#widths.find((limit) => meets(width, limit)) ?? 0;
  }

  #keptApart({ owner, shape: own }: Piece, { sides, width }: Separation): OwnedContact[] {
    const far = sides[0].owner === owner ? sides[1] : sides[1].owner === owner ? sides[0] : undefined;
    if (!far) return [];
    const pieces = this.body(far.owner).filter(isTangible);
    const shapes = far.shape ? [far.shape] : pieces.map(({ shape }) => shape);
    return shapes.map((other) => ({ own, other, otherOwner: far.owner, margin: width }));
  }
}
