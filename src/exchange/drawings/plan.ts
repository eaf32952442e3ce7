import { between, tenthPoint } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import type { Door } from "../../plan/items/door.ts";
import { loadPlan } from "../../plan/parse.ts";
import { FORMAT_VERSION, type Plan } from "../../plan/plan.ts";
import type { Opening } from "./room/openings.ts";
import type { DrawnRoom } from "./room/room.ts";

export type PlanSettings = Required<Pick<Plan, "name" | "pack" | "units">>;

/** What a person says of an opening that is a door. */
export interface MarkedDoor extends Pick<Door, "label" | "width" | "entrance" | "exit" | "stepFree" | "swing"> {
  opening: Opening;
}

/** A door needs a wall to hold it, so one is drawn across a gap inside the room. */
function doorItems({ opening: { span, thickness }, ...door }: MarkedDoor, index: number): Item[] {
  const [id, [x, y]] = [`door-${index + 1}`, tenthPoint(between(...span))];
  const frame: Item = {
    id: `${id}-frame`,
    type: "wall",
    label: `Frame of ${door.label ?? id}`,
    points: span,
    thickness,
  };
  return [...(thickness > 0 ? [frame] : []), { id, type: "door", x, y, ...door }];
}

/** The plan of a drawn room. Its audit cannot pass until a person has confirmed its scale. */
export const planOfRoom = ({ outline, items }: DrawnRoom, settings: PlanSettings, doors: MarkedDoor[] = []): Plan =>
  loadPlan({
    format: "floorproof",
    version: FORMAT_VERSION,
    ...settings,
    scale: { source: "dxf" },
    room: { outline },
    items: [...items, ...doors.flatMap(doorItems)],
  });
