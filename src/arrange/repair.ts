import type { Finding } from "../audit/report.ts";
import { InputError } from "../plan/input-error.ts";
import { compareText, indexById, type Plan } from "../plan/plan.ts";
import type { Fault } from "./fault.ts";
import { AIMS, type Aim, lengthOf, TOUCH_COST } from "./moves.ts";
import { Origin } from "./origin.ts";
import { polish } from "./polish.ts";
import { Quest } from "./quest.ts";
import { explain, type RepairMove } from "./reasons.ts";
import { type Remedy, remediesFor, suspectLocks } from "./remedies.ts";
import { search } from "./search.ts";
import { Trial } from "./trial.ts";

/** What to repair, and how. It is plain JSON, so that a proposal can keep it. */
export interface RepairRequest {
  /** The id of the one finding to clear. */
  finding?: string;
  /** Only these items move, and only the failures that they have a part in are taken up. */
  within?: string[];
  aim?: Aim;
}

export interface RepairProgress {
  /** Of the failures that were asked about. */
  cleared: number;
  of: number;
  /** Layouts audited so far. */
  tried: number;
}

export interface RepairOptions extends RepairRequest {
  onProgress?(progress: RepairProgress): void;
}

export interface Repair {
  /** Of the failures asked about, `partial` clears some and `stuck` none. Nothing anywhere is new or worse. */
  status: "clean" | "repaired" | "partial" | "stuck";
  plan: Plan;
  moves: RepairMove[];
  /** In millimetres: the distance moved, plus a metre for each item touched. */
  cost: number;
  /** The failures asked about that the new plan still has. */
  remaining: Finding[];
  /** What would help with those. */
  remedies: Remedy[];
  /** The locked items in their way. */
  blockedBy: string[];
}

/** The cheapest moves found that clear a plan's failures. Only unlocked furniture moves, with its stations. */
export function repairLayout(plan: Plan, options: RepairOptions = {}): Repair {
  const { start, end } = attempt(plan, options);
  return conclude(start, end);
}

/** The plan as it is, and the best that a search could make of it. */
export function attempt(plan: Plan, { onProgress, ...request }: RepairOptions): { start: Trial; end: Trial } {
  const start = startOf(plan, request);
  const of = start.failures.length;
  let tried = 0;
  start.quest.onAudit = (failures) => onProgress?.({ cleared: Math.max(0, of - failures), of, tried: ++tried });
  const found = search(start);
  return { start, end: found.harmCount < start.harmCount ? polish(found) : start };
}

export function conclude(start: Trial, end: Trial): Repair {
  const moves = explain(start, end);
  const remaining = end.failures.map(({ finding }) => finding);
  const remedies = remediesFor(end);
  const helpful = remedies.flatMap(({ kind, items }) => (kind === "unlock" ? items : []));
  const inTheRoom = end.failures.filter((fault) => !fault.beyondFurniture);
  const locks = helpful.length > 0 || inTheRoom.length === 0 ? helpful : suspectLocks(end, inTheRoom);
  const [ifMoved, ifNot] = remaining.length === 0 ? (["repaired", "clean"] as const) : (["partial", "stuck"] as const);
  return {
    status: moves.length > 0 ? ifMoved : ifNot,
    plan: end.plan,
    moves,
    cost: Math.round(moves.reduce((sum, { by }) => sum + TOUCH_COST + lengthOf(by), 0)),
    remaining,
    remedies,
    blockedBy: [...new Set(locks)].sort(compareText),
  };
}

const fails = ({ finding }: Fault): boolean => finding.level === "fail";

function startOf(plan: Plan, { finding, within, aim }: RepairRequest): Trial {
  if (aim !== undefined && !AIMS.includes(aim)) {
    throw new InputError(`"${aim}" is no aim of a repair. Choose from ${AIMS.join(", ")}.`);
  }
  const origin = new Origin(plan, { within: within && carriersOf(plan, within), aim });
  const whole = new Trial(new Quest(origin, fails));
  if (finding === undefined && !within) return whole;

  const selected = new Set(origin.freedom.within);
  const hasSelected = (fault: Fault): boolean =>
    fault.named.some((id) => selected.has(id)) || fault.parties(origin).length > 0;
  const asked =
    finding === undefined
      ? whole.failures.filter(hasSelected)
      : whole.faults.filter((one) => one.finding.id === finding);
  if (finding !== undefined && asked.length === 0) {
    throw new InputError(`The plan has no finding "${finding}" that fails or needs a look.`);
  }
  const [wanted, standing] = [asked, whole.faults].map((faults) => new Set(faults.flatMap(({ harms }) => harms)));
  // A failure that the search itself causes on its way is to be cleared too.
  const wants = (fault: Fault): boolean =>
    fault.harms.some((harm) => wanted.has(harm) || (fails(fault) && !standing.has(harm)));
  return new Trial(new Quest(origin, wants));
}

/** A selected station stands for its desk as well. */
function carriersOf(plan: Plan, ids: string[]): string[] {
  const items = indexById(plan.items);
  return ids.flatMap((id) => {
    const item = items.get(id);
    if (!item) throw new InputError(`The plan has no item "${id}".`);
    return item.type === "station" && item.attachedTo ? [id, item.attachedTo] : [id];
  });
}
