import { companions, wheelchairSpaces } from "../audit/measures/companions.ts";
import { TOUCH } from "../audit/measures/intrusions.ts";
import type { Finding } from "../audit/report.ts";
import type { Openings } from "../audit/rule.ts";
import type { Survey } from "../audit/survey.ts";
import { boxOf } from "../geometry/box.ts";
import { gap } from "../geometry/gap.ts";
import { clearance } from "../geometry/shape.ts";
import type { Station } from "../plan/items/station.ts";
import { remembered } from "../plan/remembered.ts";
import type { Gate } from "../routes/gates.ts";
import type { Origin } from "./origin.ts";
import { turningSpace } from "./pieces.ts";
import type { Separation, Side } from "./scene.ts";

/** How many other ways to a destination are looked for. */
const WAYS = 6;

/** The rules whose findings, if they name two things and a width, are about the gap between those two. */
const GAP_RULES = new Set([
  "route-width",
  "step-free-exit",
  "journey",
  "aisle-width",
  "accessway",
  "row",
  "u-turn",
  "table-spacing",
]);

/** What no move of furniture can clear, by the start of a finding's id, and what must change in its place. */
const BEYOND_FURNITURE = {
  exit: /^(exit-|main-exit|step-free-exit:none)/,
  door: /^door-width/,
  ramp: /^(ramp:(slope|width)|route-width:steps):/,
  seats: /^(row:(seats|rows):|wheelchair-space:(wide|deep):|wheelchair-places)/,
  seating: /^seating/,
};
export type Change = keyof typeof BEYOND_FURNITURE;

/** What a finding harms, in terms that outlast a change in what is to blame. */
const harmsOf = ({ id, rule, level, affects }: Finding): string[] =>
  affects.length > 0 && rule !== "seating" ? affects.map((one) => `${level} ${rule} ${one}`) : [`${level} ${id}`];

/** A finding that stands in the way of a pass, and what might clear it. */
export class Fault {
  readonly finding: Finding;
  readonly harms: string[];
  /** How far its measure is from the limit, whether that is a least or a most. */
  readonly shortfall: number;
  /** The items that it names, each station or guest standing for what carries them. */
  readonly named: string[];
  /** The wheelchair spaces that lack a companion's seat, if that is the trouble. */
  readonly lonelySpaces: string[];
  /** Everything in a turning space, of which the finding names only the nearest. */
  readonly #intruders: string[];
  readonly #survey: Survey;
  readonly #openings: Openings | undefined;
  readonly #ways = new WeakMap<Origin, Separation[][]>();

  constructor(survey: Survey, finding: Finding, openings: Openings | undefined) {
    const { rule, items, affects, measured = 0, required = measured } = finding;
    this.finding = finding;
    this.harms = harmsOf(finding);
    this.shortfall = Math.abs(required - measured);
    this.lonelySpaces = lonelySpaces(survey, finding);
    this.#intruders = rule === "turning-space" ? intruders(survey, affects[0]) : [];
    const ids = rule === "seating" ? [] : [...items, ...(affects.length === 1 ? affects : []), ...this.lonelySpaces];
    this.named = [...new Set(ids.map((id) => carrierOf(survey, id)))];
    this.#survey = survey;
    this.#openings = openings;
  }

  /** What has to change, if moving furniture cannot clear it. */
  get beyondFurniture(): Change | undefined {
    const changes = Object.keys(BEYOND_FURNITURE) as Change[];
    return changes.find((change) => this.lonelySpaces.length === 0 && BEYOND_FURNITURE[change].test(this.finding.id));
  }

  /** A door that is too narrow stays so, but furniture may be shutting some other way round it. */
  isWorthTrying(origin: Origin): boolean {
    return !this.beyondFurniture || this.ways(origin).length > 0;
  }

  /** Alternatives, cheapest first: each is the gaps that would have to be opened together. */
  ways(origin: Origin): Separation[][] {
    return remembered(this.#ways, origin, () => this.#findWays(origin));
  }

  /** For each thing that must happen to clear it, the items that could see to it. */
  needs(origin: Origin): string[][] {
    const [cheapest] = this.ways(origin);
    const singly = [
      ...this.lonelySpaces.map((id) => [id]),
      ...this.#intruders.map((id) => [id, carrierOf(this.#survey, this.finding.affects[0])]),
    ];
    const needs = cheapest?.map(ownersOf) ?? (singly.length > 0 ? singly : [this.named]);
    return needs.map((ids) => ids.filter((id) => origin.canMove(id)));
  }

  /** Every item that may move and that the geometry points to. */
  parties(origin: Origin): string[] {
    const ids = [...this.named, ...this.#intruders, ...this.ways(origin).flat().flatMap(ownersOf)];
    return [...new Set(ids)].filter((id) => origin.canMove(id));
  }

  #findWays(origin: Origin): Separation[][] {
    const width = this.finding.required ?? 0;
    const price = ({ between: [one, other], width: open }: Gate): number =>
      one.owner !== other.owner && (origin.canMove(one.owner) || origin.canMove(other.owner))
        ? origin.taste.touch + width - open
        : Infinity;
    const separation = ({ between }: Gate): Separation => {
      const [one, other] = between.map((shape) => ({
        owner: shape.owner,
        shape: origin.canMove(shape.owner) ? undefined : shape,
      }));
      return { sides: [one, other], width };
    };
    const ways = this.#openings?.(price, WAYS).map((gates) => gates.map(separation)) ?? [];
    const named = this.#namedGap(origin);
    const isListed = (one: Separation): boolean => ownersOf(one).every((id) => this.finding.items.includes(id));
    return named && !ways.flat().some(isListed) ? [...ways, [named]] : ways;
  }

  /** The gap between the two things that the finding names, where one of them may move. */
  #namedGap(origin: Origin): Separation | undefined {
    const { rule, items, at, required } = this.finding;
    if (!GAP_RULES.has(rule) || items.length !== 2 || !at || !required) return undefined;
    const floor = this.#survey.site.floor("wheels");
    const [one, other] = items.map((owner): Side | undefined => {
      if (origin.canMove(owner)) return { owner };
      const pieces = floor.near(boxOf([at]), 2 * required).filter((piece) => piece.owner === owner);
      const [shape] = pieces.sort((a, b) => clearance(a, ...at) - clearance(b, ...at));
      return shape && { owner, shape };
    });
    return one && other && !(one.shape && other.shape) ? { sides: [one, other], width: required } : undefined;
  }
}

export const ownersOf = ({ sides }: Separation): string[] => sides.map(({ owner }) => owner);

function carrierOf({ site, plan }: Survey, id: string): string {
  const item = site.item.get(id);
  if (item) return (item.type === "station" && item.attachedTo) || id;
  return plan.guests?.find((guest) => guest.id === id)?.table ?? id;
}

function intruders(survey: Survey, stationId: string): string[] {
  const { site } = survey;
  const station = site.item.get(stationId) as Station;
  const space = turningSpace(survey, station, site.item.get(station.attachedTo ?? ""));
  const inside = site
    .floor("wheels")
    .near(space.box)
    .filter((obstacle) => gap(space, obstacle).width < -TOUCH);
  return [...new Set(inside.map(({ owner }) => owner))];
}

function lonelySpaces(survey: Survey, { id, items }: Finding): string[] {
  if (id.startsWith("wheelchair-space:companion:")) return items;
  if (id !== "wheelchair-places:count") return [];
  return wheelchairSpaces(survey)
    .filter((space) => !survey.take(companions).has(space))
    .map((space) => space.id);
}
