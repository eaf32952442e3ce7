import { wheelchairAccess } from "../audit/measures/access.ts";
import { largestSquare } from "../audit/measures/squares.ts";
import type { Finding } from "../audit/report.ts";
import type { Survey } from "../audit/survey.ts";
import { listed } from "../audit/words.ts";
import { gap } from "../geometry/gap.ts";
import { type Point, tenthPoint } from "../geometry/point.ts";
import { clearance } from "../geometry/shape.ts";
import { describeMotion } from "../plan/motion-words.ts";
import { compareText, ROOM } from "../plan/plan.ts";
import type { Fault } from "./fault.ts";
import { CLASH_RULES } from "./hunches.ts";
import type { Posed } from "./pattern.ts";
import type { Cause, Trial } from "./trial.ts";

/** One item's part in a repair. Its stations go with it. */
export interface RepairMove {
  id: string;
  by: Point;
  /** Degrees clockwise. */
  turn: number;
  /** What the move does, to follow "which": "opens the route to Bar from 790 mm to 930 mm". */
  reason: string;
  /** The move and its reason, as a sentence. It names no guest. */
  message: string;
}

/** A finding that made an item move, with the plan before the repair and after it. */
interface Case {
  id: string;
  finding: Finding;
  before: Survey;
  after: Survey;
}

/** Each move from `start` to `end`, in order of id, with figures measured on those two plans. */
export function explain(start: Trial, end: Trial): RepairMove[] {
  return [...end.moves]
    .sort(([a], [b]) => compareText(a, b))
    .map(([id, { turn }]) => {
      const [was, now] = [start, end].map(({ survey }) => survey.site.item.get(id) as Posed);
      const by = tenthPoint([now.x - was.x, now.y - was.y]);
      const reason = reasonFor(id, end.causes.get(id), start, end);
      const motion = listed(describeMotion(by, turn, start.plan.units));
      return { id, by, turn, reason, message: `${start.survey.name(id)} ${motion}, which ${reason}.` };
    });
}

function reasonFor(id: string, cause: Cause | undefined, start: Trial, end: Trial): string {
  if (cause?.yieldsTo && end.moves.has(cause.yieldsTo)) return `makes room for ${start.survey.name(cause.yieldsTo)}`;
  const findings = findingsBehind(id, cause, start, end);
  const told = findings.map((finding) =>
    TELLERS[finding.rule]?.({ id, finding, before: start.survey, after: end.survey }),
  );
  const plain = findings.map(({ message }) => `helps with this: ${message.replace(/\.$/, "")}`);
  return [...told, ...plain].find(Boolean) ?? "makes room for the other moves";
}

/** The findings that a move can be credited with, the most worth telling first: a way that opens, then its own cause. */
function findingsBehind(id: string, cause: Cause | undefined, start: Trial, end: Trial): Finding[] {
  const isCleared = (fault: Fault): boolean => !end.remnantOf(fault);
  const own = start.failures
    .filter((fault) => fault.named.includes(id) && isCleared(fault))
    .map(({ finding }) => finding);
  const original = cause && start.remnantOf(cause.fault);
  const isIndirect = original && !CLASH_RULES.has(original.finding.rule) && isCleared(original);
  const rank = (finding: Finding): number =>
    finding.rule === "route-width" ? 0 : finding === original?.finding ? 1 : 2;
  const indirect = cause && (isIndirect || original?.finding.rule === "turning-space") ? [cause.fault.finding] : [];
  return [...own.sort((a, b) => rank(a) - rank(b)), ...indirect];
}

const fromTo = ({ before }: Case, was: number, now: number): string =>
  `from ${before.length(Math.max(0, was))} to ${before.length(now)}`;

const otherOf = ({ id, finding }: Case): string => finding.items.find((item) => item !== id) ?? id;

/** The least gap between two owners. Of the building, only the piece nearest `at` counts. */
function gapBetween({ site }: Survey, owners: string[], at: Point): number {
  const [one, other] = owners.map((owner) => {
    const item = site.item.get(owner);
    if (item && "x" in item) return site.footprint(item);
    const pieces = site.floor("wheels").obstacles.filter((piece) => piece.owner === owner);
    return pieces.sort((a, b) => clearance(a, ...at) - clearance(b, ...at)).slice(0, 1);
  });
  return Math.min(...one.flatMap((a) => other.map((b) => gap(a, b).width)));
}

function route(told: Case): string | undefined {
  const affected = new Set(told.finding.affects);
  const [were, are] = [told.before, told.after].map((survey) => survey.take(wheelchairAccess).ways);
  const opened = are.flatMap((way, i) => (affected.has(way.id) && way.width > were[i].width + 0.5 ? [i] : []));
  if (opened.length === 0) return undefined;
  const [was, now] = [were, are].map((ways) => Math.min(...opened.map((i) => ways[i].width)));
  const names = listed([...new Set(opened.map((i) => are[i].name))], 2);
  return `opens the route to ${names} ${fromTo(told, was, now)}`;
}

const widens =
  (purpose: string) =>
  (told: Case): string | undefined => {
    const { id, finding, before, after } = told;
    if (!finding.at || finding.items.length !== 2 || !finding.items.includes(id)) return undefined;
    const [was, now] = [before, after].map((survey) => gapBetween(survey, finding.items, finding.at as Point));
    if (!(now > was)) return undefined;
    return `widens the gap to ${before.name(otherOf(told))} ${fromTo(told, was, now)}, ${purpose}`;
  };

function turning(told: Case): string {
  const { finding, before, after } = told;
  const [station] = finding.affects;
  const { x, y } = after.site.item.get(station) as Posed;
  const floor = after.site.floor("wheels");
  const circle = 2 * floor.nearest([x, y]).distance;
  const now = after.pack.turning === "square" ? largestSquare(floor, [x, y], circle) : circle;
  return `widens the turning space at ${before.name(station)} ${fromTo(told, finding.measured ?? 0, now)}`;
}

function overlap(told: Case): string {
  const { finding, before } = told;
  const other = otherOf(told);
  const depth = -gapBetween(before, finding.items, finding.at as Point);
  if (other === ROOM) return depth > 0 ? "brings it clear of the outer wall" : "brings it back into the room";
  return `ends its overlap of ${before.length(depth)} with ${before.name(other)}`;
}

function frees({ finding, before }: Case): string | undefined {
  const [, owner] = finding.items;
  const type = before.site.item.get(owner)?.type;
  if (type === "ramp") return `frees the landing of ${before.name(owner)}`;
  return type === "door" ? `frees the floor in front of ${before.name(owner)}` : `keeps ${before.name(owner)} clear`;
}

function walk({ finding, before }: Case): string | undefined {
  const { affects, measured, required } = finding;
  if (measured === undefined || required === undefined || measured < required) return undefined;
  const names = listed(affects.map((id) => before.name(id)));
  return `shortens the way out for ${names} from ${before.length(measured)} to within ${before.length(required)}`;
}

const companion = (): string => "puts a companion's seat beside a wheelchair space";

/** By rule. One that gives nothing leaves the finding to speak for itself. */
const TELLERS: Record<string, (told: Case) => string | undefined> = {
  "route-width": (told) => route(told) ?? widens("for a wheelchair")(told),
  "step-free-exit": widens("for a step-free way out"),
  journey: widens("for a journey"),
  "u-turn": widens("for a wheelchair to double back"),
  "aisle-width": widens("for an aisle to an exit"),
  accessway: (told) => walk(told) ?? widens("for people to leave their seats")(told),
  row: widens("for people to leave their rows"),
  "table-spacing": widens("to keep the tables apart"),
  "turning-space": turning,
  overlap,
  "keep-clear": frees,
  "door-clearance": frees,
  ramp: frees,
  "travel-distance": walk,
  "common-path": walk,
  "dead-end": walk,
  "wheelchair-space": companion,
  "wheelchair-places": companion,
};
