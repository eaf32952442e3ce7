import { bridgesBelow } from "../../geometry/bridges.ts";
import { leastPassing } from "../../geometry/length.ts";
import { dot, leftOf, type Point, step, subtract } from "../../geometry/point.ts";
import type { Doorway } from "../../plan/doorways.ts";
import { extentOf, type Gate } from "../../routes/gates.ts";
import type { Place } from "../../routes/place.ts";
import { centreAt } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import type { Survey } from "../survey.ts";
import { egress } from "./egress.ts";
import { type Sitter, sitters } from "./sitters.ts";
import type { Spot } from "./spots.ts";

/** Part of the floor with only one way in or out. */
export interface CulDeSac {
  /** Where that way opens out. */
  mouth: Place;
  /** The gate that everyone in it passes, unless that is a door. */
  gate: Gate | undefined;
  owners: string[];
}

interface Edge {
  ends: [number, number];
  through?: Gate | Doorway;
}

/** Sides that part by less than this share of their gap still make one passage. */
const FLARE = 1.1;

/**
 * Which cul-de-sac each spot lies in, if any. With `exits`, a spot is out of one only where two separate ways lead to
 * two exits, and rows with both ends open count as ways. With `doors`, two ways to any doors will do.
 * A gap as wide as two aisles counts as two ways.
 */
export function culDeSacs(survey: Survey, leadingTo: "exits" | "doors"): (spot: Spot) => CulDeSac | undefined {
  const { reach } = survey.take(egress);
  const { links, passages } = reach.network;
  const width = leastPassing(survey.limit("accessway"));
  const cells = passages.cells.borders.length;
  const cellOf = ({
    place: {
      rims: [rim],
    },
  }: Spot): number => passages.cells.locate(centreAt(rim, rim.from, radiusFor(width))) ?? 0;
  const outside = links.length;
  const edges: Edge[] = [];
  for (let cell = 0; cell < cells; cell++) {
    for (const { to, gate, width: open } of links[cell]) {
      if (!gate || to <= cell || open < width) continue;
      for (let ways = open >= 2 * survey.limit("main-aisle") ? 2 : 1; ways > 0; ways--)
        edges.push({ ends: [cell, to], through: gate });
    }
  }
  for (let node = cells; node < links.length; node++) {
    // Each side of a door is one node, so that the door itself is a single way.
    const far = outside + 1 + node - cells;
    let doorway: Doorway | undefined;
    for (const { to, spot, width: open } of links[node]) {
      if (open < width || !spot?.portal) continue;
      doorway = spot.portal.doorway;
      const side =
        doorway.door.exit || dot(subtract(spot.pocket.centre, doorway.centre), doorway.inward) > 0 ? node : far;
      const ends: Edge["ends"] = [to, leadingTo === "doors" ? outside : side];
      edges.push({ ends }, { ends });
    }
    if (doorway) edges.push({ ends: [node, doorway.door.exit ? outside : far], through: doorway });
  }
  const isThrough = ({ inRow, spots }: Sitter): boolean => inRow && spots.every(({ stretch }) => stretch);
  for (const { spots } of leadingTo === "exits" ? survey.take(sitters).filter(isThrough) : []) {
    const ends: Edge["ends"] = [cellOf(spots[0]), cellOf(spots[1])];
    edges.push({ ends });
  }

  const bridgeOver = bridgesBelow(
    outside,
    edges.map(({ ends }) => ends),
  );
  const found = new Map<number, CulDeSac | undefined>();
  const describe = ({ through }: Edge, bridge: number): CulDeSac | undefined => {
    if (!through) return undefined;
    if ("door" in through)
      return {
        mouth: survey.take(egress).router.portals.get(through.door.id)?.place as Place,
        gate: undefined,
        owners: [through.door.id],
      };
    const isInside = (point: Point): boolean => bridgeOver.get(passages.cells.locate(point) ?? -1) === bridge;
    const end = extentOf(through, FLARE * through.width)[
      isInside(step(through.middle, leftOf(through.apart), 1)) ? 1 : 0
    ];
    const point = reach.admits({ point: end }, width) && !isInside(end) ? end : through.middle;
    return { mouth: { point }, gate: through, owners: [...new Set(through.between.map(({ owner }) => owner))] };
  };
  return (spot) => {
    const bridge = bridgeOver.size > 0 && spot.stretch ? bridgeOver.get(cellOf(spot)) : undefined;
    if (bridge === undefined) return undefined;
    if (!found.has(bridge)) found.set(bridge, describe(edges[bridge], bridge));
    return found.get(bridge);
  };
}

/** Sitters by the cul-de-sac that they are in. */
export function groupByCulDeSac(
  who: Sitter[],
  sacOf: (sitter: Sitter) => CulDeSac | undefined,
): Map<CulDeSac, Sitter[]> {
  const groups = new Map<CulDeSac, Sitter[]>();
  for (const sitter of who) {
    const sac = sacOf(sitter);
    if (sac && !groups.get(sac)?.push(sitter)) groups.set(sac, [sitter]);
  }
  return groups;
}
