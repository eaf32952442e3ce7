import { PACKS } from "../../audit/packs.ts";
import { counted, listed } from "../../audit/words.ts";
import { formatLength, roughLength } from "../../geometry/length.ts";
import type { Item } from "../../plan/item.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";
import { USES, type Use } from "../../plan/venue.ts";
import { Furniture } from "./furniture.ts";
import { placesAmong, withItems } from "./region.ts";
import type { LayoutRequest } from "./request.ts";
import type { Found } from "./search.ts";
import { wheelchairPlacesAmong } from "./wheelchair-places.ts";
import { widthsOf } from "./widths.ts";

interface Circumstances {
  /** With the old layout taken out. */
  plan: Plan;
  request: LayoutRequest;
  use: Use;
  /** Seats that stay. */
  staying: number;
  /** The new wheelchair places that it must have. */
  wheelchairs: number;
  /** The most new people that each allows. */
  limits: { exits: number; chairs: number };
}

export const NO_MORE = { exits: "The exits serve no more people.", chairs: "The venue has no more chairs." };

/** "22 rounds of 10 (1829 mm) and 1 round of 8 (1524 mm)", or "240 chairs". */
export function inventory(items: Item[], units: Plan["units"]): string {
  const kinds = new Map<string, number>();
  for (const { shape, seats, width } of itemsOf({ items }, "table")) {
    const kind = `${seats ? `${shape === "round" ? "round" : "table"}# of ${seats}` : "cocktail table#"} (${formatLength(width, units)})`;
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  }
  const chairs = placesAmong(itemsOf({ items }, "chairs"));
  return listed([
    ...[...kinds].map(([kind, count]) => counted(count, kind.replace("#", ""), kind.replace("#", "s"))),
    ...(chairs > 0 ? [counted(chairs, "chair")] : []),
  ]);
}

function description({ items, laying }: Found, { plan, request, use, staying }: Circumstances): string {
  const places = wheelchairPlacesAmong(items);
  const between =
    { chairs: "rows", classroom: "a chair and the next table", standing: "tables" }[use as string] ?? "chair backs";
  const parts = [
    ...(request.style === "u-shape" ? [] : [`${roughLength(laying.pattern.gap, plan.units)} between ${between}`]),
    ...(places > 0 ? [counted(places, "wheelchair place")] : []),
  ];
  const beside = staying > 0 ? `, beside ${counted(staying, "seat")} that ${staying === 1 ? "stays" : "stay"}` : "";
  return `${inventory(items, plan.units)}${parts.length > 0 ? `, with ${listed(parts)}` : ""}${beside}.`;
}

/** What kept a layout from holding more, if not the floor. */
function limitReached(found: Found | undefined, { plan, limits }: Circumstances): string | undefined {
  const people = found?.people ?? 0;
  if (people >= limits.exits) return NO_MORE.exits;
  if (people >= limits.chairs) return NO_MORE.chairs;
  const left = new Furniture(withItems(plan, found?.items ?? []));
  const tables = itemsOf({ items: found?.items ?? [] }, "table");
  return tables.length > 0 && !tables.some((table) => left.has(table))
    ? "The venue has no more of these tables."
    : undefined;
}

export function notesOn(found: Found | undefined, circumstances: Circumstances): string[] {
  const { plan, request, use, staying, wheelchairs } = circumstances;
  const limit = limitReached(found, circumstances);
  const needs =
    wheelchairs > 0 ? `, with routes from a step-free entrance to ${counted(wheelchairs, "wheelchair place")}` : "";
  if (!found) return [limit ?? `No layout of this style was found that fits and passes the checks${needs}.`];
  const people = found.people + staying;
  const isShort = people < (request.guests ?? 0);
  const given = plan.venue?.use;
  return [
    isShort && `Only ${people} of the ${request.guests} fit. ${limit ?? "No fuller layout was found that passes."}`,
    description(found, circumstances),
    found.laying.pattern.gap < widthsOf(plan).least &&
      "That leaves no way between some tables: they are reached from their other sides. Set a least gap for more room.",
    found.extra && `${counted(found.extra, "table stands", "tables stand")} outside the grid, and may be closer.`,
    !request.guests && limit,
    found.lacks > 0 &&
      `It should have ${counted(found.lacks, "more wheelchair place")}, but no more can be reached. Fewer guests would leave room.`,
    PACKS[plan.pack].escape &&
      !request.zone &&
      (given ?? "standing") !== use &&
      `The exits were checked with the room's use as “${USES[given ?? "standing"]}”. For this layout, set it to “${USES[use]}”.`,
  ].filter((note) => typeof note === "string");
}
