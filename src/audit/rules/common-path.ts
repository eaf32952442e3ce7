import { meets } from "../../geometry/length.ts";
import { direction, dot, heading, type Point, pointAlong } from "../../geometry/point.ts";
import type { Gate } from "../../routes/gates.ts";
import { traced } from "../../routes/router.ts";
import { type CulDeSac, culDeSacs, isDoor, runsDeep, tooDeep, waysThrough } from "../measures/cul-de-sacs.ts";
import { egress, endInDoor } from "../measures/egress.ts";
import { countedExits, occupancy } from "../measures/occupancy.ts";
import { isOpen, standingAt } from "../measures/spots.ts";
import { type Walker, walkers } from "../measures/walkers.ts";
import { tooFar, type Walk, Walks, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** How far a walker may go with no choice, when so many people share their way. */
type LimitFor = (walker: Walker, sharing: number) => number;

/** Nobody walks far before they have two ways out. Each person is reported once, for the first fault found. */
export function* commonPath(survey: Survey): Generator<Evidence> {
  const limitFor = limitsOf(survey);
  let rest = survey.take(walkers);
  for (const check of [pastOneNeck, alongOneRow, towardsOneSide, beyondTheExit, downOneWing]) {
    const faults = check(survey, rest, limitFor);
    const reported = new Set(faults.flatMap(({ walks }) => walks.map(({ walker }) => walker)));
    if (reported.size > 0) rest = rest.filter((walker) => !reported.has(walker));
    yield* faults.flatMap(({ evidence }) => evidence);
  }
}

interface Fault {
  walks: Walk[];
  evidence: Evidence[];
}

function limitsOf(survey: Survey): LimitFor {
  const { inRows = {}, offSeats, escape: exitRules } = survey.pack;
  const usual = survey.limit("common-path");
  const instead = (figure = usual): number => (survey.isStrict("common-path") ? Math.min(usual, figure) : figure);
  const [forRows, forStanding] = [instead(inRows["common-path"]), instead(offSeats?.["common-path"])];
  const { servingUnder = Infinity } = inRows;
  const isSmallRoom = servingUnder < Infinity && survey.take(occupancy).load <= (exitRules?.mostPeople?.[0] ?? 0);
  return ({ kind, amongRows }, sharing) => {
    if (kind === "station" || kind === "floor") return forStanding;
    return isSmallRoom || (amongRows && sharing < servingUnder) ? forRows : usual;
  };
}

function walksOutOf(survey: Survey, { mouth, inside }: CulDeSac, limitFor: LimitFor): Walk[] {
  const sharing = inside.reduce((sum, { people }) => sum + people, 0);
  return walksOver(survey, [mouth], inside, (walker) => limitFor(walker, sharing));
}

const choicePast = (sides: string): string => `a choice of ways out, all of it past ${sides}`;

const forReview = (evidence: Evidence[], doubt: string): Evidence[] =>
  evidence.map((one) => ({ ...one, level: "review", message: `${one.message} ${doubt}` }));

function pastOneNeck(survey: Survey, who: Walker[], limitFor: LimitFor): Fault[] {
  return culDeSacs(survey, who, { through: waysThrough(survey), leadingTo: "exits" }).map((sac) => {
    const walks = walksOutOf(survey, sac, limitFor);
    return { walks, evidence: tooDeep(survey, sac, walks, choicePast) };
  });
}

/** A row with one open end is a cul-de-sac of its own. */
function alongOneRow(survey: Survey, who: Walker[], limitFor: LimitFor): Fault[] {
  const walks = who
    .filter(({ kind, spots }) => kind === "row" && !spots.every(isOpen))
    .map((walker) => ({ walker, length: walker.lead, limit: limitFor(walker, walker.people) }))
    .filter(({ length, limit }) => !meets(limit, length));
  const evidence = tooFar(survey, walks, "the only open end of its row").map((one) => ({ ...one, key: "rows" }));
  return [{ walks, evidence }];
}

/** Where the pack says so, two exits are a choice only from a place where they lie far enough apart in direction. */
function towardsOneSide(survey: Survey, who: Walker[], limitFor: LimitFor): Fault[] {
  const { choiceAngle } = survey.pack;
  if (!choiceAngle || survey.take(egress).exits.length < 2) return [];
  const { router, exits } = survey.take(egress);
  const doors = survey.take(countedExits).exits.map(({ centre }) => centre);
  const [cosine] = heading(choiceAngle);
  const hasChoice = (from: Point): boolean =>
    doors.some((one) => {
      const towards = direction(from, one);
      return doors.some((other) => dot(towards, direction(from, other)) <= cosine);
    });
  const doubtful = who.filter(
    ({ at, spots }) => !hasChoice(at) || !spots.every(({ place }) => hasChoice(standingAt(place, 0))),
  );
  if (doubtful.length === 0) return [];
  const toExits = new Walks(
    survey,
    exits.map((portal) => endInDoor(portal)),
  );
  const far = [...toExits.exactly(doubtful.filter((walker) => !meets(limitFor(walker, 0), toExits.atMost(walker))))]
    .map(([walker, length]) => ({ walker, length, limit: limitFor(walker, 0) }))
    .filter(({ length, limit }) => !meets(limit, length));
  const trips = router.trips(
    exits.map(({ place }) => place),
    far.flatMap(({ walker }) => walker.spots.filter(isOpen).map(({ place }) => place)),
    survey.limit("accessway"),
  );
  const findsChoice = ({ walker: { spots, lead }, limit }: Walk): boolean => {
    const open = spots.filter(isOpen);
    const range = Math.max(0, limit - lead / open.length);
    return open.some(({ place }) => {
      const way = traced(trips, place).points().reverse();
      return [1, 0.75, 0.5, 0.25, 0].some((share) => hasChoice(pointAlong(way, share * range)));
    });
  };
  const walks = far.filter((walk) => !findsChoice(walk));
  const goal = `an exit, with no two exits ${choiceAngle}° apart on the way`;
  return [{ walks, evidence: tooFar(survey, walks, goal).map((one) => ({ ...one, key: "angle" })) }];
}

/** The plan does not show whether the way on from a room's only exit offers a choice. */
function beyondTheExit(survey: Survey, who: Walker[], limitFor: LimitFor): Fault[] {
  if (!survey.take(egress).exits.some(({ doorway }) => doorway.door.onward)) return [];
  return culDeSacs(survey, who, { through: waysThrough(survey), leadingTo: "exits" }).flatMap((sac) => {
    if (!isDoor(sac.neck) || !sac.neck.doorway.door.onward) return [];
    const walks = walksOutOf(survey, { ...sac, mouth: endInDoor(sac.neck, sac.neck.doorway.door.onward) }, limitFor);
    const evidence = tooDeep(survey, sac, walks, (door) => `the building's exit by ${door} alone`);
    return {
      walks,
      evidence: forReview(evidence, "It passes if there is a choice of ways soon enough past that door."),
    };
  });
}

/** A long wing or corridor is one way out, though it is as wide as two aisles. */
function downOneWing(survey: Survey, who: Walker[], limitFor: LimitFor): Fault[] {
  const usually = waysThrough(survey);
  const isWing = (gate: Gate): boolean => usually(gate) === 2 && gate.between.every(({ fixed }) => fixed);
  if (!survey.take(egress).router.passages.gates.some(isWing)) return [];
  const through = (gate: Gate): 0 | 1 | 2 => (isWing(gate) ? 1 : usually(gate));
  return culDeSacs(survey, who, { through, leadingTo: "exits" }).flatMap((sac) => {
    const walks = !isDoor(sac.neck) && isWing(sac.neck) ? walksOutOf(survey, sac, limitFor) : [];
    if (!walks.some((walk) => runsDeep(sac, walk))) return [];
    const evidence = tooDeep(survey, sac, walks, choicePast);
    return { walks, evidence: forReview(evidence, "The way is wide, so it may count as part of the room.") };
  });
}
