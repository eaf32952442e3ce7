import { gap } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { dot } from "../../geometry/point.ts";
import { clearance, placed, rectangle, shape } from "../../geometry/shape.ts";
import { blockSize, type Chairs } from "../../plan/items/chairs.ts";
import { centreAt, nearestOn, partOf } from "../../routes/rim.ts";
import { cutOffEvidence, groupByPinch } from "../measures/cut-off.ts";
import { egress, walker } from "../measures/egress.ts";
import { type Sitter, sitters } from "../measures/sitters.ts";
import { type Spot, spotsRound } from "../measures/spots.ts";
import type { RowLimit } from "../packs/pack.ts";
import { packLimitsOf } from "../packs.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { counted } from "../words.ts";

/** Blocks whose ends are closer than this make one row. */
const ABUTTING = 150;

/** Each row of chairs ends at an aisle, and is no longer than its gap allows. A block gets its worst row's finding. */
export function* row(survey: Survey): Generator<Evidence> {
  const { seatWidth = 0, mostRows = Infinity } = needed(survey.pack.rows, "rows");
  const blocks = new Map<Chairs, Sitter[]>();
  for (const sitter of survey.take(sitters)) {
    if (sitter.inRow && sitter.item.type === "chairs" && !blocks.get(sitter.item)?.push(sitter))
      blocks.set(sitter.item, [sitter]);
  }
  for (const [block, rows] of blocks) {
    const name = survey.name(block.id);
    const common = { items: [block.id], at: rows[0].at };
    if (!meets(block.seatWidth, seatWidth)) {
      const message = `The seats of ${name} are ${survey.length(block.seatWidth)} wide and need ${survey.length(seatWidth)}.`;
      yield { ...common, key: `seats:${block.id}`, message, measured: block.seatWidth, required: seatWidth };
    }
    if (block.rows > mostRows)
      yield {
        ...common,
        key: `rows:${block.id}`,
        message: `${name} has ${block.rows} rows, and a block may have ${mostRows}.`,
      };
    const faults = rows.flatMap((sitter) => faultOf(survey, block, sitter) ?? []);
    const worst = faults.find(({ level }) => level !== "review") ?? faults[0];
    if (worst) yield { ...worst, affects: [block.id] };
  }
}

/** Follows a row on from one of its ends through any blocks that abut it, to where it really ends. */
function farEnd(survey: Survey, spot: Spot, seen: Set<string | undefined>): { spot: Spot; seats: number } {
  const [rim] = spot.place.rims;
  const probe = shape([centreAt(rim, rim.from, ABUTTING)]);
  for (const other of spot.onAisle ? [] : survey.site.floor("foot").near(probe.box)) {
    const block = survey.site.item.get(other.owner);
    if (block?.type !== "chairs" || seen.has(block.id) || clearance(other, ...probe.core[0]) > 0) continue;
    const { rims, at } = spotsRound(survey, block);
    const side = [rims[1], rims[3]].find(({ normal }) => normal && rim.normal && dot(normal, rim.normal) > 0.9);
    if (!side) continue;
    const t = nearestOn(side, probe.core[0]);
    const end = farEnd(survey, at(partOf(side, t, t)), seen.add(block.id));
    return { spot: end.spot, seats: end.seats + block.perRow };
  }
  return { spot, seats: 0 };
}

function faultOf(survey: Survey, block: Chairs, sitter: Sitter): Evidence | undefined {
  const { oneEnd, bothEnds, widestGap = Infinity } = needed(survey.pack.rows, "rows");
  const least = survey.limit("row-gap");
  const name = survey.name(block.id);
  const ends = sitter.spots.map((spot) => farEnd(survey, spot, new Set([block.id])));
  const seats = block.perRow + ends[0].seats + ends[1].seats;
  const shut = ends.filter(({ spot }) => !spot.onAisle).map(({ spot }) => spot);
  const base = Math.min(least, packLimitsOf(survey.plan)["row-gap"] ?? least);
  const gapFor = ({ free, perSeat = 0 }: RowLimit): number =>
    Math.max(least, Math.min(widestGap, base + perSeat * Math.max(0, seats - free)));
  const limit = shut.length === 0 ? bothEnds : oneEnd;
  const clear =
    sitter.number === 1 ? clearInFront(survey, block, gapFor(limit)) : { width: block.rowGap, items: [block.id] };
  const suits = (one: RowLimit): boolean => seats <= one.most && meets(clear.width, gapFor(one));
  const common = { items: clear.items, at: sitter.at };
  const rows = `${counted(seats, "seat")} in a row with ${shut.length === 0 ? "an aisle at each end" : "one aisle"}`;

  if (shut.length === 2) return noAisle(survey, block, shut, `The rows of ${name} have no aisle at either end.`);
  if (suits(limit)) {
    if (seats <= limit.free || limit.perSeat !== undefined) return undefined;
    const message = `${name} has ${rows}. ${survey.length(least)} between rows serves ${limit.free}; how much more ${seats} need is for the venue's assessor.`;
    return { ...common, level: meets(least, clear.width) ? "fail" : "review", message };
  }
  const second =
    shut.length === 1 && suits(bothEnds)
      ? noAisle(survey, block, shut, `${name} has ${rows}, and needs a second.`)
      : undefined;
  if (second?.span) return second;
  if (seats > limit.most)
    return { ...common, items: [block.id], message: `${name} has ${rows}, and may have ${limit.most}.` };
  const where = sitter.number === 1 ? "in front of its first row" : "between its rows";
  const message = `${name} has ${survey.length(clear.width)} ${where}, and ${rows} need ${survey.length(gapFor(limit))}.`;
  return { ...common, message, measured: clear.width, required: gapFor(limit) };
}

/** Names the gap that keeps the more promising of some row ends from being an aisle. */
function noAisle(survey: Survey, block: Chairs, ends: Spot[], consequence: string): Evidence {
  const { reach } = survey.take(egress);
  const side = survey.limit("side-aisle");
  const [best] = ends
    .map(({ place }) => ({ id: block.id, name: "", place, ...reach.to(place, side) }))
    .sort((a, b) => b.width - a.width);
  const [cutOff] = groupByPinch(reach, [best]);
  const isBetweenSeats = cutOff.pinch.between.every((id) =>
    ["chairs", "table"].includes(survey.site.item.get(id)?.type ?? ""),
  );
  const required = isBetweenSeats || meets(best.width, side) ? survey.limit("main-aisle") : side;
  return { ...cutOffEvidence(survey, cutOff, walker(survey), required, () => consequence), key: `aisle:${block.id}` };
}

/** The clear floor before a block's first row, if it is under `wanted`, and what stands there. */
function clearInFront(survey: Survey, block: Chairs, wanted: number): { width: number; items: string[] } {
  const [width, depth] = blockSize(block);
  const [x, y] = placed(block, [0, -(depth + wanted) / 2]);
  const strip = rectangle({ x, y, rotation: block.rotation }, width - 2, wanted);
  const edge = shape(strip.core.slice(2));
  const [nearest] = survey.site
    .floor("foot")
    .near(strip.box)
    .filter((other) => other.owner !== block.id && gap(strip, other).width < 0)
    .map((other) => ({ width: Math.max(0, gap(edge, other).width), items: [block.id, other.owner] }))
    .sort((a, b) => a.width - b.width);
  return nearest ?? { width: wanted, items: [block.id] };
}
