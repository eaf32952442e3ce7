import { memo, type ReactElement } from "react";
import { type Item, type ItemType, nameOf } from "../../plan/item.ts";
import { compareNames } from "../editor/words.ts";

const GROUPS: [ItemType, string][] = [
  ["door", "Doors"],
  ["station", "Stations"],
  ["fixture", "Fixtures"],
  ["table", "Tables"],
  ["chairs", "Chairs"],
];

/** The things that a route can start or end at, for a `select`. */
export const PlaceOptions = memo(({ items }: { items: Item[] }): ReactElement[] =>
  GROUPS.flatMap(([type, label]) => {
    const places = items.filter((item) => item.type === type).map((item) => ({ id: item.id, name: nameOf(item) }));
    if (places.length === 0) return [];
    return (
      <optgroup key={type} label={label}>
        {places
          .sort((a, b) => compareNames(a.name, b.name))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </optgroup>
    );
  }),
);
