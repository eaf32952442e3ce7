import { meets } from "../../geometry/length.ts";
import { between, type Point } from "../../geometry/point.ts";
import type { Doorway } from "../../plan/doorways.ts";
import { enclosures } from "../measures/enclosures.ts";
import { atEitherRounding, countedExits, loadWords } from "../measures/occupancy.ts";
import { diagonalOf, furthestPair } from "../measures/spread.ts";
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

/** A clear width counts to the nearest millimetre, so it stands for any width that rounds as it does. */
const capacityOf = (survey: Survey, exits: Doorway[], scale = 1): number =>
  exits.reduce(
    (sum, { clear }) => sum + escapeOf(survey).capacity(Math.round(scale * clear) + 0.499, survey.plan.venue ?? {}),
    0,
  );

const serves = (survey: Survey, exits: Doorway[], load: number, scale: number): boolean =>
  capacityOf(survey, exits, scale) >= load;

const largestOf = (exits: Doorway[]): Doorway | undefined => exits.toSorted((a, b) => b.clear - a.clear)[0];
const namesOf = (survey: Survey, exits: Doorway[]): string => listed(idsOf(exits).map((id) => survey.name(id)));

/** Says what is wrong with some exits for a load, which `crowd` puts in words. */
type ExitCheck = (exits: Doorway[], load: number, crowd: string) => Evidence | undefined;

/** Holds the plan's exits to its whole load, and the doors of each inner room to the seats behind them. */
function inEveryRoom(survey: Survey, check: ExitCheck): Evidence[] {
  const whole = atEitherRounding(survey, (load) => check(exitsOf(survey), load, loadWords(survey, load)));
  const inner = survey.take(enclosures).flatMap(({ exits, people: load }) => {
    const evidence = check(exits, load, `the ${people(load)} seated behind ${namesOf(survey, exits)}`);
    return evidence ? { at: exits[0].centre, ...evidence, key: idsOf(exits).join("+") } : [];
  });
  return [...whole.map((evidence) => ({ ...evidence, key: "room" })), ...inner];
}

export function exitCount(survey: Survey): Evidence[] {
  return inEveryRoom(survey, (exits, load, crowd) => {
    const needs = exitsNeeded(survey, load);
    const message = `The room needs ${counted(needs, "exit")} for ${crowd}, and has ${exits.length} that an aisle leads to.`;
    return exits.length >= needs ? undefined : { message, items: idsOf(exits) };
  });
}

export function exitCapacity(survey: Survey, scale = 1): Evidence[] {
  const { anyExitServes = 0 } = escapeOf(survey);
  const short = inEveryRoom(survey, (exits, load, crowd) => {
    if (serves(survey, exits, load, scale) || (exits.length > 0 && load <= anyExitServes)) return undefined;
    const served = Math.max(capacityOf(survey, exits), exits.length > 0 ? anyExitServes : 0);
    return { message: `The exits serve ${people(served)}, too few for ${crowd}.`, items: idsOf(exits) };
  });
  const { apart } = survey.take(countedExits);
  if (apart.length === 0) return short;
  const message = `No aisle joins ${namesOf(survey, apart)} to the main part of the room. The seats there need their exits checked as a room of their own.`;
  return [...short, { key: "apart", level: "review", message, items: idsOf(apart), at: apart[0].centre }];
}

export function exitLoss(survey: Survey, scale = 1): Evidence[] {
  const share = needed(escapeOf(survey).afterLoss, "losing an exit");
  return inEveryRoom(survey, (exits, load, crowd) => {
    const largest = largestOf(exits);
    const rest = exits.filter((exit) => exit !== largest);
    if (!largest || rest.length === 0 || exitsNeeded(survey, load) === 1 || serves(survey, rest, share * load, scale))
      return undefined;
    const message = `With ${survey.name(largest.door.id)} lost, the other exits serve ${people(capacityOf(survey, rest))}. They must serve ${share === 1 ? "all" : "half"} of ${crowd}.`;
    return { message, items: [largest.door.id], at: largest.centre };
  });
}

export function mainExit(survey: Survey, scale = 1): Evidence[] {
  const above = needed(escapeOf(survey).mainExitAbove, "the main exit");
  const exits = exitsOf(survey);
  const marked = exits.filter(({ door }) => door.main);
  const main =
    marked.length > 0
      ? marked
      : [largestOf(exits.filter(({ door }) => door.entrance)) ?? largestOf(exits)].flatMap((exit) => exit ?? []);
  const rest = exits.filter((exit) => !main.includes(exit));
  return atEitherRounding(survey, (load) => {
    const weak = [main, rest].find((group) => !serves(survey, group, load / 2, scale));
    if (load <= above || !weak || main.length === 0) return undefined;
    const name = namesOf(survey, main);
    const subject =
      weak === main ? `The main exit, ${name}, serves` : `Beside the main exit, ${name}, the others serve`;
    const hint = weak === main && marked.length === 0 ? " If it has several doors, mark each as the main exit." : "";
    const message = `${subject} ${people(capacityOf(survey, weak))}, and must serve half of ${loadWords(survey, load)}.${hint}`;
    return { key: "room", message, items: idsOf(main), at: main[0].centre };
  });
}

const BY_WIDTH = { "exit-capacity": exitCapacity, "exit-loss": exitLoss, "main-exit": mainExit };

/** The least share of their drawn widths to which all the exits could shrink at once, and fare no worse. */
export function leastExitScale(survey: Survey): number {
  const rules = Object.entries(BY_WIDTH).flatMap(([name, rule]) => (name in survey.pack.rules ? rule : []));
  const harmAt = (scale: number): number =>
    rules.flatMap((rule) => rule(survey, scale)).reduce((sum, { level }) => sum + (level === "review" ? 1 : 2), 0);
  const asDrawn = harmAt(1);
  if (harmAt(0) <= asDrawn) return 0;
  let [low, high] = [0, 1];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    [low, high] = harmAt(middle) > asDrawn ? [middle, high] : [low, middle];
  }
  return high;
}

export function exitSeparation(survey: Survey): Evidence[] {
  const share = needed(escapeOf(survey).separation, "exit separation")(survey.plan.venue ?? {});
  const required = share * diagonalOf(survey.site.outline);
  const { pair, length } = furthestPair(exitsOf(survey), ({ centre }) => centre);
  return atEitherRounding(survey, (load) => {
    if (pair.length < 2 || exitsNeeded(survey, load) === 1 || meets(length, required)) return undefined;
    const span: [Point, Point] = [pair[0].centre, pair[1].centre];
    const message = `The exits furthest apart, ${namesOf(survey, pair)}, are ${survey.length(length)} apart and need ${survey.length(required)}.`;
    return { key: "room", message, items: idsOf(pair), at: between(...span), span, measured: length, required };
  });
}
