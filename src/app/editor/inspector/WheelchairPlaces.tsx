import { Accessibility } from "lucide-react";
import type { ReactElement } from "react";
import { INCH } from "../../../geometry/length.ts";
import { tenth, tenthPoint } from "../../../geometry/point.ts";
import { placed } from "../../../geometry/shape.ts";
import { freshIds } from "../../../plan/fresh.ts";
import { type Item, nameOf } from "../../../plan/item.ts";
import { blockSize, type Chairs } from "../../../plan/items/chairs.ts";
import type { Table } from "../../../plan/items/table.ts";
import type { Plan } from "../../../plan/plan.ts";
import { edit, select } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { setsIfAny } from "./property.ts";

/** Which of a table's seats have the chair taken away, for a wheelchair. */
function WheelchairSeats({ table }: { table: Table }): ReactElement {
  const { seats = 0, wheelchairSeats: kept = [] } = table;
  const all = Array.from({ length: seats }, (_, i) => i + 1);
  const toggle = (seat: number): void => {
    const now = all.filter((each) => kept.includes(each) !== (each === seat));
    edit(
      setsIfAny("wheelchairSeats")([table], now.length > 0 && now),
      `Change the wheelchair places of ${nameOf(table)}`,
    );
  };
  return (
    <fieldset className="wide seat-toggles">
      <legend>Seats kept for a wheelchair</legend>
      {all.map((seat) => (
        <Button
          key={seat}
          className="button-icon"
          aria-label={`Seat ${seat}`}
          aria-pressed={kept.includes(seat)}
          onClick={() => toggle(seat)}
        >
          {kept.includes(seat) ? <Accessibility aria-hidden /> : seat}
        </Button>
      ))}
    </fieldset>
  );
}

/** The size that ADA 802.1 asks for. */
const SPACE = { width: tenth(36 * INCH), depth: tenth(48 * INCH) };

/** Level with the front row and touching its end chair, which is then the companion's seat. */
function spaceBeside(block: Chairs, side: -1 | 1, id: string): Item {
  const [width, depth] = blockSize(block);
  const [x, y] = tenthPoint(placed(block, [(side * (width + SPACE.width)) / 2, (SPACE.depth - depth) / 2]));
  const { rotation } = block;
  return {
    id,
    type: "fixture",
    role: "wheelchair-space",
    shape: "rect",
    x,
    y,
    ...SPACE,
    ...(rotation && { rotation }),
  };
}

function WheelchairSpaces({ plan, block }: { plan: Plan; block: Chairs }): ReactElement {
  const add = (side: -1 | 1): void => {
    const space = spaceBeside(block, side, freshIds(plan)("wheelchair-space"));
    if (edit([{ type: "add", items: [space] }], `Add a wheelchair space beside ${nameOf(block)}`).ok)
      select([space.id]);
  };
  return (
    <fieldset className="wide seat-toggles">
      <legend>Add a wheelchair space to the front row</legend>
      <Button icon={Accessibility} onClick={() => add(-1)}>
        At its left end
      </Button>
      <Button icon={Accessibility} onClick={() => add(1)}>
        At its right end
      </Button>
    </fieldset>
  );
}

export function WheelchairPlaces({ plan, item }: { plan: Plan; item: Table | Chairs }): ReactElement {
  return item.type === "table" ? <WheelchairSeats table={item} /> : <WheelchairSpaces plan={plan} block={item} />;
}
