import {
  Ban,
  BrickWall,
  Hand,
  Layers2,
  type LucideIcon,
  MousePointer2,
  PencilRuler,
  Pentagon,
  Ruler,
  SquareDashed,
  VectorSquare,
  Waypoints,
} from "lucide-react";
import type { ReactElement } from "react";
import { select, useApp } from "../../store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { DRAWABLES } from "../gestures/drawables.ts";
import { type Drawable, setTool, useTool } from "../tool.ts";

const DRAWING_ICONS: Record<Drawable, LucideIcon> = {
  outline: PencilRuler,
  wall: BrickWall,
  "keep-clear": Ban,
  area: SquareDashed,
  platform: Layers2,
  shape: Pentagon,
};

function editRoom(): void {
  setTool({ type: "select" });
  select([]);
  useTool.setState({ roomChosen: true });
}

/** Two things that are already selected are its ends. */
function tryRoute(): void {
  const { selection } = useApp.getState();
  const [from, to] = selection.length === 2 ? selection : [];
  setTool({ type: "route", from, to });
}

export function ToolBar(): ReactElement {
  const tool = useTool((state) => state.tool);
  const roomChosen = useTool((state) => state.roomChosen);
  const plain = (type: "select" | "pan" | "measure"): object => ({
    "aria-pressed": tool.type === type && !roomChosen,
    onClick: () => setTool({ type }),
  });
  return (
    <div className="canvas-bar canvas-tools" role="toolbar" aria-label="Drawing tools" hidden={tool.type === "draw"}>
      <IconButton icon={MousePointer2} label="Select" shortcut="V" {...plain("select")} />
      <IconButton icon={Hand} label="Move the view" shortcut="H" {...plain("pan")} />
      <IconButton icon={Ruler} label="Measure" shortcut="M" {...plain("measure")} />
      <IconButton icon={Waypoints} label="Try a route" aria-pressed={tool.type === "route"} onClick={tryRoute} />
      <hr />
      <IconButton icon={VectorSquare} label="Edit the room's corners" aria-pressed={roomChosen} onClick={editRoom} />
      {(Object.keys(DRAWABLES) as Drawable[]).map((what) => (
        <IconButton
          key={what}
          icon={DRAWING_ICONS[what]}
          label={`Draw a ${DRAWABLES[what]}`}
          aria-pressed={tool.type === "draw" && tool.what === what}
          onClick={() => setTool({ type: "draw", what })}
        />
      ))}
    </div>
  );
}
