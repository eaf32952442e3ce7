import { type ReactElement, useEffect, useMemo, useState } from "react";
import { withCarried } from "../../commands/carried.ts";
import { MOST_REPEATS } from "../../commands/copy.ts";
import type { Command } from "../../commands/dispatch.ts";
import { INCH } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import { keepInView } from "../canvas/camera.ts";
import { discardDraft, showDraft } from "../canvas/draft.ts";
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

/** Items. A larger grid would hold up the page with each figure typed. */
const MOST_PREVIEWED = 400;

export default function RepeatDialog({ plan, items }: { plan: Plan; items: Item[] }): ReactElement {
  const { units = "metric" } = plan;
  const [columns, setColumns] = useState(3);
  const [rows, setRows] = useState(2);
  const [across, setAcross] = useState(USUAL_GAP[units]);
  const [down, setDown] = useState(USUAL_GAP[units]);
  const name = nameOfAll(items);
  const { command, box, size } = useMemo(() => {
    const ids = idsOf(items);
    const cell = withCarried(plan, ids);
    const { minX, minY, maxX, maxY } = boundsOfAll(plan, cell);
    const pitch: Point = [maxX - minX + across, maxY - minY + down];
    return {
      command: { type: "repeat", ids, columns, rows, pitch } satisfies Command,
      box: { minX, minY, maxX: maxX + (columns - 1) * pitch[0], maxY: maxY + (rows - 1) * pitch[1] },
      size: cell.length * columns * rows,
    };
  }, [plan, items, columns, rows, across, down]);

  useEffect(() => {
    if (size > MOST_PREVIEWED) return undefined;
    showDraft({ commands: [command] });
    keepInView(box);
    return discardDraft;
  }, [command, box, size]);

  const submit = (): void => {
    if (create(command, `Repeat ${name}, ${columns} by ${rows}`)) closeDialog();
  };
  return (
    <FormDialog docked title={`Repeat ${name} in a grid`} action="Repeat" onClose={closeDialog} onSubmit={submit}>
      <CountField eager label="Columns" min={1} max={MOST_REPEATS} value={columns} onCommit={setColumns} />
      <CountField eager label="Rows" min={1} max={MOST_REPEATS} value={rows} onCommit={setRows} />
      <LengthField eager label="Gap across" units={units} min={0} value={across} onCommit={setAcross} />
      <LengthField eager label="Gap down" units={units} min={0} value={down} onCommit={setDown} />
      <p className="wide soft">
        That makes {columns * rows} in all{size > MOST_PREVIEWED && ", too many to preview"}. Gaps are clear floor, from
        chair back to chair back.
      </p>
    </FormDialog>
  );
}
