import { Trash2 } from "lucide-react";
import { Fragment, type ReactElement, type ReactNode, useMemo, useState } from "react";
import { tag } from "../../../drawing/text.ts";
import { centreOf, doorInGap, doorInWall, widthOf } from "../../../exchange/drawings/doors.ts";
import { type MarkedDoor, type PlanSettings, planOfRoom } from "../../../exchange/drawings/plan.ts";
import type { DrawingPreview } from "../../../exchange/drawings/preview.ts";
import type { Opening } from "../../../exchange/drawings/room/openings.ts";
import type { DrawnRoom } from "../../../exchange/drawings/room/room.ts";
import { formatLength, type Units } from "../../../geometry/length.ts";
import { distance, nearestOnSegment } from "../../../geometry/point.ts";
import type { Plan } from "../../../plan/plan.ts";
import { type Pointer, reachOf } from "../../canvas/gestures/gesture.ts";
import type { Painter } from "../../canvas/lenses.ts";
import { IconButton } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/Field.tsx";
import { LengthField } from "../../ui/fields/LengthField.tsx";
import { scrollIntoSight } from "../../ui/refs.ts";
import { Step } from "../Step.tsx";
import { paintPreview } from "./paint.ts";

interface DoorsStepProps {
  preview: DrawingPreview;
  room: DrawnRoom;
  settings: PlanSettings;
  back: ReactNode;
  onDone(plan: Plan): void;
}

const FLAGS = { entrance: "Entrance", exit: "Exit", stepFree: "Step-free" } as const;

interface DoorFieldsProps {
  door: MarkedDoor;
  units: Units;
  /** The gap's width, if it is in one. */
  widest?: number;
  onChange(door?: MarkedDoor): void;
}

function DoorFields({ door, units, widest, onChange }: DoorFieldsProps): ReactElement {
  return (
    <fieldset ref={scrollIntoSight} className="drawing-door" aria-label={door.label}>
      <div className="row">
        <b>{door.label}</b>
        <LengthField
          label="Clear width"
          units={units}
          min={300}
          max={widest}
          value={door.width}
          onCommit={(width) => onChange({ ...door, width })}
        />
        <IconButton icon={Trash2} label={`Remove ${door.label}`} onClick={() => onChange()} />
      </div>
      <div className="row">
        {(Object.keys(FLAGS) as (keyof typeof FLAGS)[]).map((flag) => (
          <CheckField
            key={flag}
            label={FLAGS[flag]}
            checked={door[flag] ?? false}
            onChange={({ target }) => onChange({ ...door, [flag]: target.checked })}
          />
        ))}
      </div>
    </fieldset>
  );
}

function promptFor(doors: MarkedDoor[]): string {
  if (doors.length === 0) return "Pick a numbered gap, or any wall, to put a door there.";
  if (!doors.some(({ exit }) => exit)) return "No door is an exit yet.";
  return doors.some(({ entrance, stepFree }) => entrance && stepFree)
    ? "Pick any more doors. You can also add them later."
    : "No entrance is step-free yet. Tick Step-free for each that is.";
}

export function DoorsStep({ preview, room, settings, back, onDone }: DoorsStepProps): ReactElement {
  const [doors, setDoors] = useState<MarkedDoor[]>([]);
  const plan = useMemo(() => planOfRoom(room, settings, doors), [room, settings, doors]);
  const gaps = room.openings;
  const doorAt = (gap: Opening): MarkedDoor | undefined => doors.find(({ opening }) => opening === gap);
  const change = (door: MarkedDoor, to?: MarkedDoor): void =>
    setDoors((all) => all.flatMap((each) => (each.opening === door.opening ? (to ?? []) : each)));

  function add(door: MarkedDoor): void {
    let number = 1;
    while (doors.some(({ label }) => label === `Door ${number}`)) number++;
    setDoors((all) => [...all, { ...door, label: `Door ${number}` }]);
  }
  function toggle(opening: Opening): void {
    const door = doorAt(opening);
    if (door) change(door);
    else add(doorInGap(opening));
  }
  function onPick(pointer: Pointer): void {
    const [{ at }, reach] = [pointer, 2 * reachOf(pointer)];
    const away = ({ span }: Opening): number => distance(at, nearestOnSegment(at, ...span));
    const [nearest] = [...gaps, ...doors.map(({ opening }) => opening)].sort((a, b) => away(a) - away(b));
    if (nearest && away(nearest) <= reach) {
      toggle(nearest);
      return;
    }
    const door = doorInWall(plan, at, reach);
    if (door) add(door);
  }

  const fieldsOf = (door?: MarkedDoor, widest?: number): ReactNode =>
    door && (
      <DoorFields
        key={door.label}
        door={door}
        units={settings.units}
        widest={widest}
        onChange={(to) => change(door, to)}
      />
    );

  const paint: Painter = (pen) => {
    const { accent } = pen.colours;
    paintPreview(pen, preview, plan);
    for (const [index, gap] of gaps.entries()) {
      if (doorAt(gap)) continue;
      pen.line(gap.span, { stroke: accent, width: 4 });
      tag(pen, String(index + 1), pen.pixel(centreOf(gap)), accent);
    }
    for (const { opening, label = "" } of doors) tag(pen, label, pen.pixel(centreOf(opening)), pen.colours.ink);
  };

  return (
    <Step
      title="3 of 3: Mark the doors"
      action="Create plan"
      others={back}
      viewer={{ box: preview.box, paint, onPick }}
      onSubmit={() => onDone(plan)}
    >
      <p role="status" className="drawing-prompt">
        {promptFor(doors)}
      </p>
      <p className="soft">
        A door’s frame and leaf make its clear width less than its gap. An unmarked gap is shut if it is in the outer
        wall, like a window, and open if it is inside.
      </p>
      {doors.filter(({ opening }) => !gaps.includes(opening)).map((door) => fieldsOf(door))}
      {gaps.length > 0 && (
        <fieldset>
          <legend className="caption">Gaps that are doors</legend>
          {gaps.map((gap, index) => (
            <Fragment key={String(gap.span)}>
              <CheckField
                label={`Gap ${index + 1}: ${formatLength(widthOf(gap), settings.units)}, ${gap.thickness ? "inside" : "outer wall"}`}
                checked={doorAt(gap) !== undefined}
                onChange={() => toggle(gap)}
              />
              {fieldsOf(doorAt(gap), widthOf(gap))}
            </Fragment>
          ))}
        </fieldset>
      )}
    </Step>
  );
}
