import { Minus, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Units } from "../../../geometry/length.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { Button } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { ANYWHERE, LengthField } from "../../ui/fields/LengthField.tsx";
import { OutlineSketch } from "../OutlineSketch.tsx";
import { withCornerAfter, withSideLength } from "./corner-edits.ts";

interface CornersProps {
  corners: Point[];
  closed: boolean;
  units: Units;
  /** Returns whether the change was made. */
  onChange(corners: Point[]): boolean;
}

/** Exact values for one corner at a time, of the room, a wall, a zone or a shape. */
export function Corners({ corners, closed, units, onChange }: CornersProps): ReactElement {
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, corners.length - 1);
  const [x, y] = corners[index];
  const next = corners[closed ? (index + 1) % corners.length : index + 1];
  const moveTo = (corner: Point): boolean => onChange(corners.with(index, corner));
  const addCorner = (): void => {
    if (onChange(withCornerAfter(corners, closed, index))) setChosen(index + 1);
  };
  return (
    <>
      <div className="stack corner-choice">
        <SelectField label="Corner" value={index} onChange={(event) => setChosen(Number(event.target.value))}>
          {[...corners.keys()].map((i) => (
            <option key={i} value={i}>
              {i + 1} of {corners.length}
            </option>
          ))}
        </SelectField>
        {next && (
          <LengthField
            label="To the next corner"
            units={units}
            value={distance([x, y], next)}
            onCommit={(length) => onChange(withSideLength(corners, closed, index, length))}
          />
        )}
      </div>
      <OutlineSketch corners={corners} closed={closed} marked={index} />
      <LengthField label="Corner across" units={units} {...ANYWHERE} value={x} onCommit={(to) => moveTo([to, y])} />
      <LengthField label="Corner down" units={units} {...ANYWHERE} value={y} onCommit={(to) => moveTo([x, to])} />
      <Button icon={Plus} onClick={addCorner}>
        Add corner
      </Button>
      <Button
        icon={Minus}
        disabled={corners.length <= (closed ? 3 : 2)}
        onClick={() => onChange(corners.toSpliced(index, 1))}
      >
        Remove corner
      </Button>
    </>
  );
}
