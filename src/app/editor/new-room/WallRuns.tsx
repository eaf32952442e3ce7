import { Plus, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Units } from "../../../geometry/length.ts";
import { wrapDegrees } from "../../../geometry/point.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { LengthField } from "../../ui/fields/LengthField.tsx";
import type { WallRun } from "./outlines.ts";

/** Every 45°, clockwise from the right. */
const WAYS = ["Right", "Down and right", "Down", "Down and left", "Left", "Up and left", "Up", "Up and right"];

interface WallRunsProps {
  walls: WallRun[];
  units: Units;
  onChange(walls: WallRun[]): void;
  /** The keyboard is in one wall's fields. */
  onEnter(index: number): void;
}

export function WallRuns({ walls, units, onChange, onEnter }: WallRunsProps): ReactElement {
  const last = walls[walls.length - 1];
  const change = (index: number, fields: Partial<WallRun>): void =>
    onChange(walls.with(index, { ...walls[index], ...fields }));
  return (
    <div className="stack wide">
      <ol className="stack">
        {[...walls.keys()].map((index) => (
          <li key={index} className="wall-run" onFocus={() => onEnter(index)}>
            <LengthField
              large
              label={`Wall ${index + 1}`}
              units={units}
              value={walls[index].length}
              onCommit={(length) => change(index, { length })}
            />
            <SelectField
              label="Runs"
              aria-label={`Wall ${index + 1} runs`}
              value={walls[index].degrees}
              onChange={(event) => change(index, { degrees: Number(event.target.value) })}
            >
              {WAYS.map((way, i) => (
                <option key={way} value={45 * i}>
                  {way}
                </option>
              ))}
            </SelectField>
            <IconButton
              icon={X}
              label={`Remove wall ${index + 1}`}
              disabled={walls.length <= 2}
              onClick={() => onChange(walls.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <Button
        icon={Plus}
        onClick={() => onChange([...walls, { length: last.length / 2, degrees: wrapDegrees(last.degrees + 90) }])}
      >
        Add a wall
      </Button>
    </div>
  );
}
