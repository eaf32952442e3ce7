import { ListOrdered, PenLine } from "lucide-react";
import type { ReactElement } from "react";
import { stretched } from "../../../commands/resize.ts";
import { boxOf } from "../../../geometry/box.ts";
import type { Point } from "../../../geometry/point.ts";
import type { Plan } from "../../../plan/plan.ts";
import { setTool } from "../../canvas/tool.ts";
import { DrawingDetails } from "../../drawings/DrawingDetails.tsx";
import { edit } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/Field.tsx";
import { LengthField } from "../../ui/fields/LengthField.tsx";
import { UnitsField } from "../fields/UnitsField.tsx";
import { Corners } from "./Corners.tsx";

const setOutline = (outline: Point[]): boolean => edit([{ type: "outline", outline }], "Reshape the room").ok;

function setShellLocked(locked: boolean): void {
  edit(
    [{ type: locked ? "lock-shell" : "unlock-shell" }],
    `${locked ? "Lock" : "Unlock"} the walls, doors and columns`,
  );
}

export default function RoomDetails({ plan }: { plan: Plan }): ReactElement {
  const { units = "metric", room } = plan;
  const { minX, minY, maxX, maxY } = boxOf(room.outline);
  const [width, depth] = [maxX - minX, maxY - minY];
  const stretch = (size: [number, number]): boolean => setOutline(stretched(room.outline, size));
  return (
    <div className="stack inspector-body">
      <UnitsField value={units} onChange={(units) => edit([{ type: "settings", units }], `Show ${units} units`)} />
      <CheckField
        label="Lock the walls, doors and columns"
        checked={room.locked ?? false}
        onChange={(event) => setShellLocked(event.target.checked)}
      />
      <fieldset className="field-grid" aria-label="Outline" disabled={room.locked}>
        {room.outline.length === 4 && (
          <>
            <LengthField large label="Room width" units={units} value={width} onCommit={(to) => stretch([to, depth])} />
            <LengthField large label="Room depth" units={units} value={depth} onCommit={(to) => stretch([width, to])} />
          </>
        )}
        <Corners closed corners={room.outline} units={units} onChange={setOutline} />
        <Button className="wide" icon={PenLine} onClick={() => setTool({ type: "draw", what: "outline" })}>
          Draw a new outline
        </Button>
      </fieldset>
      <DrawingDetails plan={plan} />
      <Button icon={ListOrdered} onClick={() => edit([{ type: "renumber" }], "Renumber the tables")}>
        Renumber tables in reading order
      </Button>
    </div>
  );
}
