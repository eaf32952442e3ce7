import { boxCentre } from "../../geometry/box.ts";
import { gap } from "../../geometry/gap.ts";
import { signedArea } from "../../geometry/polygon.ts";
import type { Shape } from "../../geometry/shape.ts";
import type { Doorway } from "../../plan/doorways.ts";
import { presenceOf } from "../../plan/item.ts";
import { ROOM } from "../../plan/plan.ts";
import { USES } from "../../plan/venue.ts";
import type { Obstacle } from "../../routes/floor.ts";
import { radiusFor } from "../../routes/router.ts";
import { seatCounts } from "../packs.ts";
import type { Occupancy } from "../report.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { counted } from "../words.ts";
import { wheelchairSpaces } from "./companions.ts";
import { egress } from "./egress.ts";
import { TOUCH } from "./intrusions.ts";
import { sitters } from "./sitters.ts";

const areaOf = ({ core, radius }: Shape): number => (core.length === 1 ? Math.PI * radius * radius : signedArea(core));

/** The greater of what the floor holds and the people planned. Net floor keeps its aisles and furniture in. */
export function occupancy(survey: Survey): Occupancy {
  const { site, plan } = survey;
  const { use = "standing", extraPeople = 0 } = plan.venue ?? {};
  const { area, gross } = needed(survey.pack.escape, "escape").areaEach[use];
  const floor = site.floor("foot");
  const structure = new Set(site.items.filter((item) => presenceOf(item) === "structure").map(({ id }) => id));
  // A piece that runs into the outline or into an earlier piece is left in: too much floor errs on the safe side.
  const isWhole = (piece: Obstacle): boolean =>
    floor.holds(boxCentre(piece.box)) &&
    floor
      .near(piece.box)
      .every(
        (other) =>
          !(other.owner === ROOM || (structure.has(other.owner) && other.rank < piece.rank)) ||
          gap(piece, other).width >= -TOUCH,
      );
  const pieces = gross ? [] : floor.obstacles.filter((piece) => structure.has(piece.owner) && isWhole(piece));
  const taken = pieces.reduce((sum, piece) => sum + areaOf(piece), 0);
  const byArea = Math.round(((signedArea(site.outline) - taken) / area) * 100) / 100;
  const { atTables, inRows } = seatCounts(plan);
  const spaces = wheelchairSpaces(survey).length;
  const planned = Math.max(atTables + inRows + spaces, plan.guests?.length ?? 0) + extraPeople;
  return { load: Math.max(Math.ceil(byArea), planned), byArea, planned };
}

/** Why the load is what it is, for a message. */
export function loadWords(survey: Survey, load: number): string {
  const { planned } = survey.take(occupancy);
  const use = survey.plan.venue?.use;
  if (planned >= load) return `the ${counted(load, "person", "people")} planned`;
  return `the ${counted(load, "person", "people")} that this floor holds (${use ? USES[use].toLowerCase() : "standing, as its use is not given"})`;
}

/** Practitioners round a floor's load both ways. Where that decides a rule, a person must. */
export function atEitherRounding(survey: Survey, check: (load: number) => Evidence | undefined): Evidence[] {
  const { load, byArea, planned } = survey.take(occupancy);
  const lower = check(Math.max(Math.floor(byArea), planned));
  const higher = lower ?? check(load);
  if (!higher) return [];
  const aside = ` The floor gives ${byArea} people; rounded down, it would pass.`;
  return [lower ?? { ...higher, level: "review", message: higher.message + aside }];
}

/**
 * The exits that count: open, wide enough, and joined by aisles to where most people sit. `apart` holds those that
 * serve other seats, in a part of the plan that no aisle joins to it.
 */
export function countedExits(survey: Survey): { exits: Doorway[]; apart: Doorway[] } {
  const { reach, exits } = survey.take(egress);
  const { network } = reach;
  const width = 2 * radiusFor(survey.limit("side-aisle"));
  const region = network.regions(width);
  const open = exits.map(({ doorway, place }) => ({
    doorway,
    regions: network.passages
      .pockets(place)
      .filter((pocket) => pocket.width >= width)
      .map(({ centre }) => region[network.passages.cells.locate(centre) ?? 0]),
  }));
  const people = new Map(open.flatMap(({ regions }) => regions.map((id) => [id, 0])));
  for (const sitter of people.size > 1 ? survey.take(sitters) : []) {
    const cell = sitter.spots.find(({ onAisle }) => onAisle)?.cell;
    const id = cell === undefined ? undefined : region[cell];
    if (id !== undefined && people.has(id)) people.set(id, (people.get(id) ?? 0) + sitter.people);
  }
  const serving = (id: number): Doorway[] =>
    open.filter(({ regions }) => regions.includes(id)).map(({ doorway }) => doorway);
  const widthOf = (id: number): number => serving(id).reduce((sum, { clear }) => sum + clear, 0);
  const [main, ...rest] = [...people].sort((a, b) => b[1] - a[1] || widthOf(a[0]) - widthOf(b[0]));
  return { exits: main ? serving(main[0]) : [], apart: rest.flatMap(([id, count]) => (count > 0 ? serving(id) : [])) };
}
