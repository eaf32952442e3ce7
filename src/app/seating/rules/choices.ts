import type { Venue } from "../../../audit/seating-rules/venue.ts";
import { type Item, nameOf } from "../../../plan/item.ts";
import { itemsInOrder } from "../../editor/objects/list.ts";
import { compareNames } from "../../editor/words.ts";
import type { Choice } from "./Picker.tsx";

/** All that a rule can name. */
export interface Choices {
  guests: Choice[];
  tables: Choice[];
  /** What a guest can be near to, or far from. */
  landmarks: Choice[];
  /** The values in use, by tag. */
  tags: Map<string, string[]>;
}

const itemChoices = (items: Item[]): Choice[] =>
  itemsInOrder(items, "").map((item) => ({ id: item.id, name: nameOf(item) }));

export function choicesOf(venue: Venue): Choices {
  const { guests = [], items } = venue.plan;
  const tags = [...new Set(venue.guests.flatMap((guest) => Object.keys(guest.tags ?? {})))].sort(compareNames);
  const landmarks = items.filter(({ type }) => type !== "table" && type !== "note");
  return {
    guests: guests.map(({ id, name, party, tags = {}, rsvp }) => ({
      id,
      name: name || id,
      detail: [rsvp === "declined" && "Declined", ...Object.values(tags), party].filter(Boolean).join(" · "),
    })),
    tables: itemChoices(venue.tables),
    landmarks: [...itemChoices(landmarks), ...itemChoices(items.filter(({ type }) => type === "table"))],
    tags: new Map(tags.map((tag) => [tag, [...venue.sharing(tag).keys()].sort(compareNames)])),
  };
}
