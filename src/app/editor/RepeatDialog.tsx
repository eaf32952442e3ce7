import { type ReactElement, useState } from "react";
import { withCarried } from "../../commands/carried.ts";
import { MOST_REPEATS } from "../../commands/copy.ts";
import { INCH } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import { idsOf } from "../ids.ts";
import { FormDialog } from "../ui/FormDialog.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { CountField } from "../ui/fields/NumberField.tsx";
import { create } from "./actions.ts";
import { boundsOfAll } from "./free-spot.ts";
import { closeDialog } from "./navigation.ts";
import { nameOfAll } from "./words.ts";

/** Wide enough for a main aisle. */
const USUAL_GAP = { metric: 1100, imperial: 42 * INCH };

export default function RepeatDialog({ plan, items }: { plan: Plan; items: Item[] }): ReactElement {
  const { units = "metric" } = plan;
  const [columns, setColumns] = useState(3);
  const [rows, setRows] = useState(2);
  const [across, setAcross] = useState(USUAL_GAP[units]);
  const [down, setDown] = useState(USUAL_GAP[units]);
  const [ids, name] = [idsOf(items), nameOfAll(items)];

  const submit = (): void => {
    const { minX, minY, maxX, maxY } = boundsOfAll(plan, withCarried(plan, ids));
    const pitch: Point = [maxX - minX + across, maxY - minY + down];
    if (create({ type: "repeat", ids, columns, rows, pitch }, `Repeat ${name}, ${columns} by ${rows}`)) closeDialog();
  };
  return (
    <FormDialog title={`Repeat ${name} in a grid`} action="Repeat" onClose={closeDialog} onSubmit={submit}>
      <CountField label="Columns" min={1} max={MOST_REPEATS} value={columns} onCommit={setColumns} />
      <CountField label="Rows" min={1} max={MOST_REPEATS} value={rows} onCommit={setRows} />
      <LengthField label="Gap across" units={units} min={0} value={across} onCommit={setAcross} />
      <LengthField label="Gap down" units={units} min={0} value={down} onCommit={setDown} />
      <p className="wide soft">
        The grid runs right and down from the selection. Gaps are clear floor, from chair back to chair back.
      </p>
    </FormDialog>
  );
}
