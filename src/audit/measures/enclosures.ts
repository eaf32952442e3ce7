import { type Doorway, isInOutline } from "../../plan/doorways.ts";
import { groupsOf } from "../../plan/groups.ts";
import { Network } from "../../routes/network.ts";
import type { Survey } from "../survey.ts";
import { egress } from "./egress.ts";
import { isOpen, walkingRadius } from "./spots.ts";
import { walkers } from "./walkers.ts";

/** Seats behind inner doors, and all the doors that lead from them towards an exit. */
export interface Enclosure {
  people: number;
  exits: Doorway[];
}

/** A door, and the rooms that it opens on to. A room is floor that can be crossed with every door shut. */
interface Opening {
  doorway: Doorway;
  rooms: number[];
}

/** Each seated room with an inner door; then that room with its neighbours, and so on outward. */
export function enclosures(survey: Survey): Enclosure[] {
  const { portals, passages } = survey.take(egress).router;
  const usable = [...portals.values()].filter(
    ({ usable, doorway }) => usable && (doorway.door.exit || !isInOutline(doorway)),
  );
  if (usable.every(({ doorway }) => doorway.door.exit)) return [];
  const width = 2 * walkingRadius(survey);
  const roomOf = new Network(passages, [], []).regions(width);
  const openings = usable.map(({ doorway, place }): Opening => {
    const sides = passages.pockets(place).filter((pocket) => pocket.width >= width);
    return { doorway, rooms: [...new Set(sides.map(({ centre }) => roomOf[passages.cells.locate(centre) ?? 0]))] };
  });
  const seated = groupsOf(survey.take(walkers), ({ people, spots }) =>
    people > 0 ? roomOf[spots.find(isOpen)?.cell ?? 0] : undefined,
  );
  const peopleIn = new Map([...seated].map(([room, all]) => [room, all.reduce((sum, { people }) => sum + people, 0)]));

  const found = new Map<string, Enclosure>();
  for (const first of peopleIn.keys()) {
    for (let inside = new Set([first]); ; ) {
      const leading = waysOutOf(inside, openings);
      if (leading.every(({ doorway }) => doorway.door.exit)) break;
      const exits = leading.map(({ doorway }) => doorway);
      const people = [...inside].reduce((sum, room) => sum + (peopleIn.get(room) ?? 0), 0);
      const key = JSON.stringify(exits.map(({ door }) => door.id));
      if (people > (found.get(key)?.people ?? 0)) found.set(key, { people, exits });
      const next = openings.filter(
        ({ doorway, rooms }) => !doorway.door.exit && rooms.some((room) => inside.has(room)),
      );
      inside = new Set([...inside, ...next.flatMap(({ rooms }) => rooms)]);
    }
  }
  return [...found.values()];
}

/** The doors out of some rooms that are exits, or that lead to one with no need to come back in. */
function waysOutOf(inside: Set<number>, openings: Opening[]): Opening[] {
  const beyond = ({ rooms }: Opening): number[] => rooms.filter((room) => !inside.has(room));
  const doorsOf = groupsOf(
    openings.flatMap((opening) => beyond(opening).map((room) => ({ room, opening }))),
    ({ room }) => room,
  );
  const safe = new Set(openings.filter(({ doorway }) => doorway.door.exit).flatMap(beyond));
  for (const room of safe) {
    for (const { opening } of doorsOf.get(room) ?? []) for (const next of beyond(opening)) safe.add(next);
  }
  return openings.filter(
    ({ doorway, rooms }) =>
      rooms.some((room) => inside.has(room)) && (doorway.door.exit || rooms.some((room) => safe.has(room))),
  );
}
