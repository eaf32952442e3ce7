import type { Survey } from "../../audit/survey.ts";
import type { Shape } from "../../geometry/shape.ts";
import { freshIds } from "../../plan/fresh.ts";
import { checked } from "../../plan/input-error.ts";
import { needsSeat } from "../../plan/people.ts";
import type { Plan } from "../../plan/plan.ts";
import { remembered } from "../../plan/remembered.ts";
import { frameOf } from "./frame.ts";
import { Furniture, OutOfStock } from "./furniture.ts";
import { Ground, type Room } from "./ground.ts";
import { Judge } from "./judge.ts";
import { laneSets } from "./lanes.ts";
import { type Laying, layingsOf } from "./lattice.ts";
import { judged, type Layout } from "./layout.ts";
import { moveIn } from "./move-in.ts";
import { notesOn } from "./notes.ts";
import type { Pattern } from "./pattern.ts";
import { cleared, placesAmong, regionOf, replaceable, standsIn } from "./region.ts";
import { type LayoutRequest, layoutRequestSchema, MOST_GUESTS, type Progress, STYLE_TITLES } from "./request.ts";
import { type Found, search } from "./search.ts";
import { STYLES } from "./styles.ts";
import { sweep } from "./sweep.ts";
import { toppedUp } from "./top-up.ts";
import { placesWanted, wheelchairPlacesAmong } from "./wheelchair-places.ts";
import { type Widths, widthsOf } from "./widths.ts";

/** Fills a room or a zone round whatever is locked. Throws an `InputError` if the request is not valid for the plan. */
export function generateLayout(plan: Plan, input: LayoutRequest, progress?: Progress): Layout {
  const request = checked(layoutRequestSchema, input, "The request");
  try {
    return generate(plan, request, progress);
  } catch (error) {
    if (!(error instanceof OutOfStock)) throw error;
    return judged(plan, undefined, { people: 0, title: STYLE_TITLES[request.style], notes: [error.message] });
  }
}

function generate(plan: Plan, request: LayoutRequest, progress?: Progress): Layout {
  const style = STYLES[request.style];
  const region = regionOf(plan, request.zone);
  const old = replaceable(plan, region, request.facing);
  const judge = new Judge(cleared(plan, old));
  const { survey } = judge;
  const bare = survey.plan;
  const frame = frameOf(bare, region, style.audience, request.facing);
  const staying = placesAmong(bare.items.filter((item) => standsIn(region, item)));
  const wanted = (request.guests ?? Infinity) - staying;
  const titleFor = (people: number): string => `${STYLE_TITLES[request.style]} for ${people}`;
  if (wanted <= 0) {
    const notes = [`The ${staying} seats that are locked or pinned already hold everyone.`];
    return judged(plan, undefined, { people: staying, title: titleFor(staying), notes });
  }

  const [widths, furniture] = [widthsOf(bare, request.gap), new Furniture(bare)];
  const standing = style.use === "standing";
  const least = leastWheelchairPlaces(survey, request);
  const kind = style.use === "chairs" ? "inRows" : "atTables";
  const counts = new Map<number, number>();
  const among = (seats: number): number =>
    remembered(counts, seats, () => Math.max(least, placesWanted(survey, seats, kind)));
  const patterns = style.patterns({ request, widths, furniture, focus: frame.focus, wheelchairsAmong: among });
  const ground = new Ground(survey, region, frame);
  const layings = layOut(patterns, survey, ground, widths);
  const limits = { exits: judge.crowdLimit(), chairs: standing ? Infinity : furniture.chairs };
  const cap = Math.min(limits.exits, limits.chairs, MOST_GUESTS);
  const ids = (): ((stem: string) => string) => freshIds(plan);
  const task = { judge, ground, cap, standing, wheelchairs: { least, among }, ids, progress };
  const laid = search(task, layings, wanted);
  const topUp = (grid?: Found): Found | undefined => grid && toppedUp(grid, task, region, wanted, request.gap);
  const isShort = style.squeezes && (laid?.people ?? 0) < Math.min(wanted, cap);
  const topped = isShort ? topUp(laid) : laid;
  const found = (isShort && topUp(sweep(task, layings, widths.least, topped?.people ?? 0, wanted))) || topped;

  const people = staying + Math.min(found?.people ?? 0, standing ? wanted : Infinity);
  return judged(plan, found && moveIn(plan, old, found.items, judge), {
    people: found ? people : 0,
    wanted: request.guests,
    title: found ? titleFor(people) : STYLE_TITLES[request.style],
    notes: notesOn(found, { plan: bare, request, use: style.use, staying, wheelchairs: least, limits }),
  });
}

/** The new wheelchair places without which a layout is of no use: those asked for, and one for each user on the list. */
function leastWheelchairPlaces({ plan }: Survey, { wheelchairPlaces = 0, zone }: LayoutRequest): number {
  const waiting = (plan.guests ?? []).filter((guest) => guest.wheelchair && !guest.table && needsSeat(guest));
  return Math.max(wheelchairPlaces - (zone ? 0 : wheelchairPlacesAmong(plan.items)), zone ? 0 : waiting.length);
}

/** Every pattern on the floor. One whose own gaps are no aisles is also laid round each set of lanes. */
function layOut(patterns: Pattern[], survey: Survey, ground: Ground, { aisle }: Widths): Laying[] {
  const lanes = laneSets(survey, ground.frame, aisle);
  const rooms = new Map<string, Room>();
  return patterns.flatMap((pattern) =>
    [[] as Shape[], ...lanes].flatMap((set, i) => {
      const key = JSON.stringify([i, pattern.margin, pattern.setback, pattern.body.box]);
      const room = remembered(rooms, key, () => ground.roomFor(pattern, set));
      return layingsOf(pattern, ground, room, i > 0);
    }),
  );
}
