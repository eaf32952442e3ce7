import type { Shift } from "../plan/crew.ts";
import { MAX } from "../plan/fields.ts";
import { freshIds } from "../plan/fresh.ts";
import { nameOf, seatsAmong } from "../plan/item.ts";
import { needsSeat } from "../plan/people.ts";
import { byId, indexById, itemsOf, type Plan } from "../plan/plan.ts";

export interface Service extends Pick<Shift, "date" | "start" | "end" | "breakMinutes"> {
  /** 20 if left out. */
  guestsPerServer?: number;
  /** 75 if left out. */
  guestsPerBartender?: number;
}

export const GUESTS_EACH = { guestsPerServer: 20, guestsPerBartender: 75 };

/**
 * The shifts that a room calls for: servers for those at tables, bartenders shared between the bars, and one person at
 * every other station. Guests are counted from the list or, if there is none, from the seats.
 */
export function suggestShifts(
  plan: Plan,
  {
    guestsPerServer = GUESTS_EACH.guestsPerServer,
    guestsPerBartender = GUESTS_EACH.guestsPerBartender,
    ...when
  }: Service,
): Shift[] {
  const seats = seatsAmong(itemsOf(plan, "table"));
  const guests = plan.guests?.filter(needsSeat).length || seats;
  const items = indexById(plan.items);
  const stations = itemsOf(plan, "station").toSorted(byId);
  const roleOf = (attachedTo = ""): string | undefined => {
    const carrier = items.get(attachedTo);
    return carrier?.type === "fixture" ? carrier.role : undefined;
  };
  const bars = stations.filter(({ attachedTo }) => roleOf(attachedTo) === "bar");
  const freshId = freshIds(plan);
  const shift = (role: string, people: number, at?: string): Shift => {
    const headcount = Math.min(MAX.headcount, Math.max(1, Math.ceil(people)));
    return { id: freshId("shift"), ...when, role, headcount, ...(at && { at }) };
  };
  return [
    ...(seats > 0 ? [shift("Server", guests / guestsPerServer)] : []),
    ...stations.flatMap((station) => {
      const role = roleOf(station.attachedTo);
      if (role === "bar") return shift("Bartender", guests / guestsPerBartender / bars.length, station.id);
      if (role === "toilet" || role === "stage") return [];
      // "Booth 2" is staffed by the same role as "Booth 1", and "Registration station" by "Registration".
      const name = nameOf(station.label ? station : (items.get(station.attachedTo ?? "") ?? station));
      return shift(
        role === "buffet" ? "Server" : name.replace(/( station)?(\s+\S*\d)?( station)?$/, "").slice(0, 200),
        1,
        station.id,
      );
    }),
  ];
}
