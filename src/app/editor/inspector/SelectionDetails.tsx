import { lazy, type ReactElement, Suspense } from "react";
import { cornersOf } from "../../../commands/reshape.ts";
import type { Item } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { WhatIfButton } from "../../checks/WhatIfButton.tsx";
import { edit } from "../../store.ts";
import { idsOf } from "../actions.ts";
import { useNavigation } from "../navigation.ts";
import { counted, nameOfAll } from "../words.ts";
import { Alignment } from "./Alignment.tsx";
import { Corners } from "./Corners.tsx";
import { Properties } from "./Properties.tsx";

const TableSeats = lazy(() => import("../../guests/details/TableSeats.tsx"));
const SelectionActions = lazy(() => import("./SelectionActions.tsx"));
const WheelchairPlaces = lazy(() => import("./WheelchairPlaces.tsx"));

export function SelectionDetails({ plan, items }: { plan: Plan; items: Item[] }): ReactElement {
  const name = nameOfAll(items);
  const [first] = items;
  const corners = items.length === 1 && cornersOf(first);
  const isSeated = items.length === 1 && (first.type === "chairs" || (first.type === "table" && Boolean(first.seats)));
  const locked = items.filter((item) => item.locked).length;
  const hasSeats = items.length === 1 && first.type === "table" && Boolean(plan.guests?.length);
  const seats = <Suspense>{hasSeats && <TableSeats id={first.id} />}</Suspense>;
  // While guests are being seated, who sits here matters more than how wide it is.
  const isSeating = useNavigation(({ tab }) => tab === "guests" || tab === "seating");
  return (
    <>
      <div className="inspector-head">
        <h2 title={name}>{name}</h2>
        <Suspense>
          <SelectionActions items={items} />
        </Suspense>
      </div>
      <div className="stack inspector-body">
        {items.length === 1 && first.type === "door" && !first.closed && <WhatIfButton door={first.id} />}
        {isSeating && seats}
        {locked > 0 && (
          <p className="soft">
            {items.length === 1 ? "Locked. Unlock it" : `${counted(locked, "item")} locked. Unlock all`} to make
            changes.
          </p>
        )}
        {items.length > 1 && <Alignment items={items} />}
        {/* Keyed, so that a half-typed value never passes to another item. */}
        <fieldset key={idsOf(items).join()} className="field-grid" aria-label="Exact values" disabled={locked > 0}>
          <Properties plan={plan} items={items} />
          <Suspense>{isSeated && <WheelchairPlaces plan={plan} item={first} />}</Suspense>
          {corners && (
            <Corners
              corners={corners}
              closed={first.type !== "wall"}
              units={plan.units ?? "metric"}
              onChange={(points) => edit([{ type: "reshape", id: first.id, points }], `Reshape ${name}`).ok}
            />
          )}
        </fieldset>
        {!isSeating && seats}
      </div>
    </>
  );
}
