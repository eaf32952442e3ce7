import { counted, listed } from "../audit/words.ts";
import { compareText, type Plan } from "../plan/plan.ts";
import type { Change, Fault } from "./fault.ts";
import { type Freedom, Origin } from "./origin.ts";
import { Quest } from "./quest.ts";
import { quickSearch } from "./search.ts";
import { Trial } from "./trial.ts";

/** Something that only a person can do, and that would let a repair go further. */
export interface Remedy {
  /** `unlock`, `include` (in the selection) and `remove` have been tried on a copy of the plan, and they helped. */
  kind: "unlock" | "include" | "remove" | Change;
  items: string[];
  message: string;
}

/** How many locks or removals are tried, and the share of a whole search's work that each try may take. */
const LOCKS_TRIED = 6;
const REMOVALS_TRIED = 3;
const MOST_REMOVED = 8;
const SHARE = 1 / 25;

const CHANGES: Record<Change, string> = {
  exit: "The room needs another exit or wider ones, or else fewer people.",
  door: "The room needs a door that is wide enough and step-free.",
  ramp: "A ramp must be added, or made longer or wider.",
  seats: "The rows or the wheelchair places need changing in size or number.",
  seating: "Guests need seating differently, which a repair of the layout leaves alone.",
};

const WALKS = new Set(["travel-distance", "common-path"]);

/** What would clear the failures that `end` still has. */
export function remediesFor(end: Trial): Remedy[] {
  const inTheRoom = end.failures.filter((fault) => !fault.beyondFurniture);
  const allowances = inTheRoom.length > 0 ? [...unlocking(end, inTheRoom), ...including(end)] : [];
  const isSolved = allowances.some(({ left }) => left === 0);
  const removal = inTheRoom.length > 0 && !isSolved ? removing(end) : [];
  return [...[...allowances, ...removal].map(({ remedy }) => remedy), ...changes(end)];
}

/** The locks on the items that some faults point to, likeliest first. */
export function suspectLocks({ origin }: Trial, faults: Fault[]): string[] {
  const unlocked = new Origin(origin.plan, { ...origin.freedom, lifted: [...origin.locks.values()].flat() });
  const suspects = faults.flatMap((fault) => [...fault.named, ...fault.needs(unlocked).flat()]);
  return [...new Set(suspects.flatMap((id) => origin.locks.get(id) ?? []))];
}

interface Tried {
  remedy: Remedy;
  /** How many failures it leaves, of those that furniture could clear. */
  left: number;
}

const leftIn = ({ failures }: Trial): number => failures.filter((fault) => !fault.beyondFurniture).length;

/** A short search onward from `end`, with more freedom or on another plan. Undefined unless it does better. */
function retry(end: Trial, freedom: Freedom, plan = end.plan): Trial | undefined {
  const quest = new Quest(new Origin(plan, { ...end.origin.freedom, ...freedom }), end.quest.wants, SHARE);
  quest.onAudit = () => end.quest.spendAudit();
  const trial = quickSearch(new Trial(quest));
  const isNoWorse = trial.worseThan(end).every(({ beyondFurniture }) => beyondFurniture === "seating");
  return isNoWorse && trial.harmCount < end.harmCount && leftIn(trial) < leftIn(end) ? trial : undefined;
}

function tried(
  end: Trial,
  trial: Trial,
  kind: Remedy["kind"],
  items: string[],
  says: (names: string) => string,
): Tried {
  const [had, left] = [leftIn(end), leftIn(trial)];
  const all = had === 1 ? "the problem" : had === 2 ? "both problems" : `all ${had} problems`;
  const cleared = left === 0 && had === end.failures.length ? all : counted(had - left, "problem");
  const message = `${says(listed(items.map((id) => end.survey.name(id))))}, and ${cleared} left can be fixed.`;
  return { remedy: { kind, items, message }, left };
}

/** Each lock that is enough by itself; failing those, the locks that help when all are lifted. */
function unlocking(end: Trial, faults: Fault[]): Tried[] {
  const { locks } = end.origin;
  const lift = (lifted: string[]): Tried[] => {
    const trial = retry(end, { lifted });
    const needed = [...(trial?.moves.keys() ?? [])].flatMap((id) => locks.get(id) ?? []).sort(compareText);
    return trial && needed.length > 0 ? [tried(end, trial, "unlock", needed, (names) => `Unlock ${names}`)] : [];
  };
  const suspects = new Set(suspectLocks(end, faults).slice(0, LOCKS_TRIED));
  const singly = [...locks.values()].filter((held) => held.some((id) => suspects.has(id))).flatMap(lift);
  const enough = singly.filter(({ left }) => left === 0);
  if (enough.length > 0 || locks.size === 0) return enough;
  const together = lift([...locks.values()].flat());
  return together.some(({ left }) => singly.every((one) => left < one.left)) ? together : singly;
}

function including(end: Trial): Tried[] {
  const { within } = end.origin.freedom;
  const trial = within && retry(end, { within: undefined });
  const others = [...(trial?.moves.keys() ?? [])].filter((id) => !within?.includes(id)).sort(compareText);
  return trial && others.length > 0 ? [tried(end, trial, "include", others, (names) => `Let ${names} move too`)] : [];
}

/** Takes out one item at a time, each the one that helps most, for as long as that helps. */
function removing(end: Trial): Tried[] {
  const removed: string[] = [];
  let trial = end;
  while (leftIn(trial) > 0 && removed.length < MOST_REMOVED) {
    const from = trial;
    const [best] = removable(from)
      .flatMap((id) => {
        const next = retry(from, {}, without(from.plan, id));
        return next ? [{ id, next }] : [];
      })
      .sort((a, b) => a.next.harmCount - b.next.harmCount || a.next.price - b.next.price);
    if (!best) break;
    removed.push(best.id);
    trial = best.next;
  }
  return removed.length > 0 ? [tried(end, trial, "remove", removed, (names) => `Take out ${names}`)] : [];
}

/** The loose items that the most failures point to. */
function removable({ failures, origin }: Trial): string[] {
  const blame = new Map<string, number>();
  for (const fault of failures.filter(({ beyondFurniture }) => !beyondFurniture)) {
    for (const id of fault.parties(origin)) blame.set(id, (blame.get(id) ?? 0) + (fault.named.includes(id) ? 2 : 1));
  }
  return [...blame]
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .slice(0, REMOVALS_TRIED)
    .map(([id]) => id);
}

/** Its stations stay, since taking away a place that a wheelchair must reach would only weaken the checks. */
function without(plan: Plan, id: string): Plan {
  const items = plan.items
    .filter((item) => item.id !== id)
    .map((item) => (item.type === "station" && item.attachedTo === id ? { ...item, attachedTo: undefined } : item));
  const guests = plan.guests?.map((guest) =>
    guest.table === id ? { ...guest, table: undefined, seat: undefined } : guest,
  );
  return { ...plan, items, guests };
}

function changes({ failures, survey }: Trial): Remedy[] {
  const remedies = (Object.keys(CHANGES) as Change[]).flatMap((kind): Remedy[] => {
    const faults = failures.filter(({ beyondFurniture }) => beyondFurniture === kind);
    const items = [...new Set(faults.flatMap(({ named }) => named))].filter((id) => survey.site.item.has(id));
    return faults.length > 0 ? [{ kind, items, message: CHANGES[kind] }] : [];
  });
  const far = failures.filter((fault) => WALKS.has(fault.finding.rule) && !fault.beyondFurniture);
  const items = [...new Set(far.flatMap(({ finding }) => finding.affects))];
  const message = `The room needs another exit near ${listed(items.map((id) => survey.name(id)))}.`;
  return items.length > 0 ? [...remedies, { kind: "exit", items, message }] : remedies;
}
