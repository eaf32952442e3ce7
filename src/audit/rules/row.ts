import { meets } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Chairs } from "../../plan/items/chairs.ts";
import { itemsOf } from "../../plan/plan.ts";
import { aisles } from "../measures/aisles.ts";
import { cutOffEvidence, groupByPinch } from "../measures/cut-off.ts";
import { egress, walker } from "../measures/egress.ts";
import { blocksAhead, nearestInFront, wholeRow } from "../measures/rows.ts";
import { isRows, type Sitter, sitters } from "../measures/sitters.ts";
import type { Spot } from "../measures/spots.ts";
import type { RowLimit } from "../packs/pack.ts";
import { packLimitsOf } from "../packs.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { counted } from "../words.ts";

/** Each row of chairs ends at an aisle, and is no longer than its gap allows. A block gets its worst row's finding. */
export function* row(survey: Survey): Generator<Evidence> {
  const rowsOf = groupsOf(survey.take(sitters), ({ kind, item }) => (kind === "row" ? item : undefined));
  const blocks = itemsOf(survey.site, "chairs").filter(isRows);
  yield* tooManyRows(survey, blocks);
  for (const block of blocks) {
    yield* narrowSeats(survey, block);
    const faults = (rowsOf.get(block) ?? []).flatMap((sitter) => faultOf(survey, block, sitter) ?? []);
    const worst = faults.find(({ level }) => level !== "review") ?? faults[0];
    if (worst) yield { ...worst, affects: [block.id] };
  }
}

function narrowSeats(survey: Survey, { id, x, y, seatWidth: measured }: Chairs): Evidence[] {
  const required = survey.pack.rows?.seatWidth ?? 0;
  if (meets(measured, required)) return [];
  const message = `The seats of ${survey.name(id)} are ${survey.length(measured)} wide and need ${survey.length(required)}.`;
  return [{ key: `seats:${id}`, message, items: [id], at: [x, y], measured, required }];
}

/** One finding for each run of blocks, on the hindmost. */
function tooManyRows(survey: Survey, blocks: Chairs[]): Evidence[] {
  const most = survey.pack.rows?.mostRows;
  if (!most) return [];
  const runs = blocks.map((block) => blocksAhead(survey, block));
  const inFront = new Set(runs.flatMap((run) => run.slice(1)));
  return runs.flatMap((run) => {
    const [{ id, x, y }] = run;
    const rows = run.reduce((sum, block) => sum + block.rows, 0);
    if (rows <= most || inFront.has(run[0])) return [];
    const message = `${survey.name(id)} ends ${rows} rows with no aisle across them, and a block may have ${most}.`;
    return { key: `rows:${id}`, message, items: run.map((block) => block.id), at: [x, y] as Point };
  });
}

/** The clear gap that a row of so many seats needs. A venue's own gap is a floor under the pack's, not a new base. */
function gapFor(survey: Survey, seats: number, { free, perSeat = 0 }: RowLimit): number {
  const least = survey.limit("row-gap");
  const grown = baseGap(survey) + perSeat * Math.max(0, seats - free);
  return Math.max(least, Math.min(grown, survey.pack.rows?.widestGap ?? Infinity));
}

const packGap = ({ plan }: Survey): number => packLimitsOf(plan)["row-gap"] ?? Infinity;
const baseGap = (survey: Survey): number => Math.min(survey.limit("row-gap"), survey.take(packGap));

function faultOf(survey: Survey, block: Chairs, sitter: Sitter): Evidence | undefined {
  const { oneEnd, bothEnds } = needed(survey.pack.rows, "rows");
  const name = survey.name(block.id);
  const { seats, shutEnds } = wholeRow(survey, sitter);
  if (shutEnds.length === 2)
    return noAisle(survey, block, shutEnds, `The rows of ${name} have no aisle at either end.`);

  const limit = shutEnds.length === 0 ? bothEnds : oneEnd;
  const required = gapFor(survey, seats, limit);
  const ahead =
    sitter.number === 1 ? nearestInFront(survey, block, Math.max(required, survey.limit("side-aisle"))) : undefined;
  const clear = sitter.number === 1 ? (ahead?.width ?? Infinity) : block.rowGap;
  const suits = (one: RowLimit): boolean => seats <= one.most && meets(clear, gapFor(survey, seats, one));
  const rows = `${counted(seats, "seat")} in a row with ${shutEnds.length === 0 ? "an aisle at each end" : "one aisle"}`;
  const common = { items: [block.id], at: sitter.at };

  if (suits(limit)) {
    if (seats <= limit.free || limit.perSeat !== undefined) return undefined;
    // The least gap is known to be too little, but no figure says how much more is enough.
    const message = `${name} has ${rows}. ${survey.length(baseGap(survey))} between rows serves ${limit.free}; how much more ${seats} need is for the venue's assessor.`;
    return { ...common, level: meets(baseGap(survey), clear) ? "fail" : "review", message };
  }
  if (shutEnds.length === 1 && suits(bothEnds)) {
    const nearlyAnAisle = noAisle(survey, block, shutEnds, `${name} has ${rows}, and needs a second.`);
    if (nearlyAnAisle.span) return nearlyAnAisle;
  }
  if (seats > limit.most) return { ...common, message: `${name} has ${rows}, and may have ${limit.most}.` };
  const where = ahead ? "in front of its first row" : "between its rows";
  const message = `${name} has ${survey.length(clear)} ${where}, and ${rows} need ${survey.length(required)}.`;
  return { ...common, items: ahead ? [block.id, ahead.owner] : [block.id], message, measured: clear, required };
}

/** Names the gap that keeps the more promising of some row ends from being an aisle. */
function noAisle(survey: Survey, block: Chairs, ends: Spot[], consequence: string): Evidence {
  const { reach } = survey.take(egress);
  const side = survey.limit("side-aisle");
  const [best] = ends
    .map(({ place }) => ({ id: block.id, name: "", place, ...reach.to(place, side) }))
    .sort((a, b) => b.width - a.width);
  const [cutOff] = groupByPinch(reach, [best]);
  // A way as wide as a side aisle can only have failed for passing between seats.
  const required = meets(best.width, side)
    ? survey.limit("main-aisle")
    : survey.take(aisles).widthBetween(cutOff.pinch.between);
  const evidence = cutOffEvidence(survey, cutOff, walker(survey), required, () => consequence);
  return { ...evidence, key: `aisle:${block.id}`, source: survey.pack.cites?.aisle };
}
