import { hull } from "../../geometry/hull.ts";
import { meets } from "../../geometry/length.ts";
import { between, distance, type Point } from "../../geometry/point.ts";
import type { Doorway } from "../../plan/doorways.ts";
import { atEitherRounding, countedExits, loadWords } from "../measures/occupancy.ts";
import type { Escape } from "../packs/pack.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";
import { counted, listed } from "../words.ts";

const escapeOf = (survey: Survey): Escape => needed(survey.pack.escape, "escape");
const exitsOf = (survey: Survey): Doorway[] => survey.take(countedExits).exits;
const idsOf = (exits: Doorway[]): string[] => exits.map(({ door }) => door.id);
const people = (count: number): string => counted(Math.floor(count), "person", "people");
const exitsNeeded = (survey: Survey, load: number): number =>
  1 + (escapeOf(survey).mostPeople ?? []).filter((most) => load > most).length;

/** A clear width counts to the nearest millimetre, as every width does. */
const capacityOf = (survey: Survey, exits: Doorway[]): number =>
  exits.reduce((sum, { clear }) => sum + escapeOf(survey).capacity(Math.round(clear), survey.plan.venue ?? {}), 0);

/** Half a millimetre at each exit is a tenth of a person. */
const serves = (survey: Survey, exits: Doorway[], load: number): boolean =>
  capacityOf(survey, exits) + 0.1 * Math.min(exits.length, 4) >= load;

const largestOf = (exits: Doorway[]): Doorway | undefined => exits.toSorted((a, b) => b.clear - a.clear)[0];

export function exitCount(survey: Survey): Evidence[] {
  const exits = exitsOf(survey);
  return atEitherRounding(survey, (load) => {
    const needs = exitsNeeded(survey, load);
    const message = `The room needs ${counted(needs, "exit")} for ${loadWords(survey, load)}, and has ${exits.length} that an aisle leads to.`;
    return exits.length >= needs ? undefined : { key: "room", message, items: idsOf(exits) };
  });
}

export function exitCapacity(survey: Survey): Evidence[] {
  const { exits, apart } = survey.take(countedExits);
  const short = atEitherRounding(survey, (load) => {
    if (serves(survey, exits, load) || (exits.length > 0 && load <= (escapeOf(survey).anyExitServes ?? 0)))
      return undefined;
    const message = `The exits serve ${people(capacityOf(survey, exits))}, too few for ${loadWords(survey, load)}.`;
    return { key: "room", message, items: idsOf(exits) };
  });
  const message = `No aisle joins ${listed(apart.map(({ door }) => survey.name(door.id)))} to the main part of the room. The seats there need their exits checked as a room of their own.`;
  return apart.length === 0
    ? short
    : [...short, { key: "apart", level: "review", message, items: idsOf(apart), at: apart[0].centre }];
}

export function exitLoss(survey: Survey): Evidence[] {
  const share = needed(escapeOf(survey).afterLoss, "losing an exit");
  const largest = largestOf(exitsOf(survey));
  const rest = exitsOf(survey).filter((exit) => exit !== largest);
  return atEitherRounding(survey, (load) => {
    if (!largest || exitsNeeded(survey, load) === 1 || serves(survey, rest, share * load)) return undefined;
    const message = `With ${survey.name(largest.door.id)} lost, the other exits serve ${people(capacityOf(survey, rest))}. They must serve ${share === 1 ? "all" : "half"} of ${loadWords(survey, load)}.`;
    return { key: "room", message, items: [largest.door.id], at: largest.centre };
  });
}

export function mainExit(survey: Survey): Evidence[] {
  const above = needed(escapeOf(survey).mainExitAbove, "the main exit");
  const exits = exitsOf(survey);
  const marked = exits.filter(({ door }) => door.main);
  const main =
    marked.length > 0
      ? marked
      : [largestOf(exits.filter(({ door }) => door.entrance)) ?? largestOf(exits)].flatMap((exit) => exit ?? []);
  const rest = exits.filter((exit) => !main.includes(exit));
  return atEitherRounding(survey, (load) => {
    const weak = [main, rest].find((group) => !serves(survey, group, load / 2));
    if (load <= above || !weak || main.length === 0) return undefined;
    const name = listed(main.map(({ door }) => survey.name(door.id)));
    const subject =
      weak === main ? `The main exit, ${name}, serves` : `Beside the main exit, ${name}, the others serve`;
    const message = `${subject} ${people(capacityOf(survey, weak))}, and must serve half of ${loadWords(survey, load)}.`;
    return { key: "room", message, items: idsOf(main), at: main[0].centre };
  });
}

function furthestPair<T>(all: T[], pointOf: (one: T) => Point): { pair: T[]; length: number } {
  let best = { pair: all.slice(0, 1), length: 0 };
  for (const [i, a] of all.entries()) {
    for (const b of all.slice(0, i)) {
      const length = distance(pointOf(a), pointOf(b));
      if (length > best.length + 1e-6) best = { pair: [b, a], length };
    }
  }
  return best;
}

export function exitSeparation(survey: Survey): Evidence[] {
  const share = needed(escapeOf(survey).separation, "exit separation")(survey.plan.venue ?? {});
  const required = share * furthestPair(hull(survey.site.outline), (corner) => corner).length;
  const { pair, length } = furthestPair(exitsOf(survey), ({ centre }) => centre);
  return atEitherRounding(survey, (load) => {
    if (pair.length < 2 || exitsNeeded(survey, load) === 1 || meets(length, required)) return undefined;
    const span: [Point, Point] = [pair[0].centre, pair[1].centre];
    const message = `The exits furthest apart, ${listed(pair.map(({ door }) => survey.name(door.id)))}, are ${survey.length(length)} apart and need ${survey.length(required)}.`;
    return { key: "room", message, items: idsOf(pair), at: between(...span), span, measured: length, required };
  });
}
