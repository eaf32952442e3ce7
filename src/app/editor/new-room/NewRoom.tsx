import { type FormEvent, type ReactElement, useState } from "react";
import { FOOT, formatLength, type Units } from "../../../geometry/length.ts";
import { distance } from "../../../geometry/point.ts";
import { signedArea } from "../../../geometry/polygon.ts";
import { FORMAT_VERSION, type Plan } from "../../../plan/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { LengthField } from "../../ui/fields/LengthField.tsx";
import { named, PlanFields, usualSettings } from "../fields/PlanFields.tsx";
import "./new-room.css";
import { OutlineSketch } from "../OutlineSketch.tsx";
import {
  type Draft,
  lShapedRoom,
  NOTCH_CORNERS,
  type Notch,
  rectangleRoom,
  type WallRun,
  walkedRoom,
} from "./outlines.ts";
import { WallRuns } from "./WallRuns.tsx";

const SHAPES = { rectangle: "Rectangle", l: "L-shape", walls: "Wall by wall" };
type RoomShape = keyof typeof SHAPES;

interface Measurements {
  width: number;
  depth: number;
  notch: Notch;
  walls: WallRun[];
}

/** Round figures in either system, to type over. */
function usual(units: Units): Measurements {
  const third = units === "metric" ? 6000 : 20 * FOOT;
  const [width, depth] = [3 * third, 2 * third];
  const walls = [width, depth, width].map((length, i) => ({ length, degrees: 90 * i }));
  return { width, depth, notch: { width: third, depth: third, corner: "top right" }, walls };
}

function draftOf(shape: RoomShape, { width, depth, notch, walls }: Measurements): Draft {
  if (shape === "walls") return walkedRoom(walls);
  return shape === "l" ? lShapedRoom(width, depth, notch) : rectangleRoom(width, depth);
}

function summaryOf({ corners }: Draft, units: Units, isLeftOpen: boolean): string {
  const [side, unit] = units === "metric" ? [1000, "m²"] : [FOOT, "ft²"];
  const area = Math.round(Math.abs(signedArea(corners)) / side ** 2).toLocaleString("en-GB");
  const closing = formatLength(distance(corners[0], corners[corners.length - 1]), units);
  return `${area} ${unit} of floor.${isLeftOpen ? ` A last wall of ${closing} closes the room.` : ""}`;
}

/** The form that starts a plan from a tape measure's figures. */
export function NewRoom({ onCreate }: { onCreate(plan: Plan): void }): ReactElement {
  const [settings, setSettings] = useState(usualSettings);
  const { units } = settings;
  const [shape, setShape] = useState<RoomShape>("rectangle");
  const [typed, setTyped] = useState<Partial<Measurements>>({});
  const [wallInHand, setWallInHand] = useState(0);
  const measurements = { ...usual(units), ...typed };
  const { width, depth, notch, walls } = measurements;
  const draft = draftOf(shape, measurements);
  const set = (fields: Partial<Measurements>): void => setTyped({ ...typed, ...fields });
  const setNotch = (fields: Partial<Notch>): void => set({ notch: { ...notch, ...fields } });

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (draft.fault) return;
    const room = { outline: draft.corners };
    onCreate({
      format: "floorproof",
      version: FORMAT_VERSION,
      ...named(settings),
      room,
      items: [],
    });
  };

  return (
    <form className="new-room" onSubmit={submit}>
      <div className="field-grid">
        <PlanFields value={settings} onChange={setSettings}>
          <SelectField label="Shape" value={shape} onChange={(event) => setShape(event.target.value as RoomShape)}>
            {Object.entries(SHAPES).map(([id, label]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </SelectField>
        </PlanFields>
        {shape === "walls" ? (
          <WallRuns walls={walls} units={units} onChange={(walls) => set({ walls })} onEnter={setWallInHand} />
        ) : (
          <>
            <LengthField large label="Width" units={units} value={width} onCommit={(width) => set({ width })} />
            <LengthField large label="Depth" units={units} value={depth} onCommit={(depth) => set({ depth })} />
          </>
        )}
        {shape === "l" && (
          <>
            <LengthField
              large
              label="Cut-out width"
              units={units}
              value={notch.width}
              onCommit={(width) => setNotch({ width })}
            />
            <LengthField
              large
              label="Cut-out depth"
              units={units}
              value={notch.depth}
              onCommit={(depth) => setNotch({ depth })}
            />
            <SelectField
              label="Cut out of the"
              value={notch.corner}
              onChange={(event) => setNotch({ corner: event.target.value as Notch["corner"] })}
            >
              {NOTCH_CORNERS.map((corner) => (
                <option key={corner}>{corner}</option>
              ))}
            </SelectField>
          </>
        )}
      </div>
      <div className="stack new-room-result">
        <OutlineSketch closed corners={draft.corners} marked={shape === "walls" ? wallInHand : undefined} />
        <p role="status" className={draft.fault ? "field-error" : "soft"}>
          {draft.fault ?? summaryOf(draft, units, shape === "walls" && draft.corners.length > walls.length)}
        </p>
        <Button variant="primary" type="submit" aria-disabled={Boolean(draft.fault)}>
          Create plan
        </Button>
      </div>
    </form>
  );
}
