import { lazy, type ReactElement, Suspense } from "react";
import { cornersOf } from "../../../commands/reshape.ts";
import type { Item } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { WhatIfButton } from "../../checks/WhatIfButton.tsx";
import { idsOf } from "../../ids.ts";
import { edit } from "../../store.ts";
import { useArrival, useNavigation } from "../navigation.ts";
import { counted, nameOfAll } from "../words.ts";
import { Alignment } from "./Alignment.tsx";
import { Corners } from "./Corners.tsx";
import { Properties } from "./Properties.tsx";
import { SelectionActions } from "./SelectionActions.tsx";
import { WheelchairPlaces } from "./WheelchairPlaces.tsx";

const TableSeats = lazy(() => import("../../guests/details/TableSeats.tsx"));

interface SelectionDetailsProps {
  plan: Plan;
  items: Item[];
  /** The keyboard was sent to the inspector. */
  onArrival(): void;
}

export default function SelectionDetails({ plan, items, onArrival }: SelectionDetailsProps): ReactElement {
  useArrival("inspector", onArrival);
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
        <SelectionActions items={items} />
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
          {isSeated && <WheelchairPlaces plan={plan} item={first} />}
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
