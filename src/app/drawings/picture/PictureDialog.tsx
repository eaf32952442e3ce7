import { type ReactElement, useCallback, useState } from "react";
import { type MeasuredPicture, planOverPicture, withPictureUnder } from "../../../exchange/drawings/picture.ts";
import { boxOf } from "../../../geometry/box.ts";
import { type Point, scale } from "../../../geometry/point.ts";
import type { Plan } from "../../../plan/plan.ts";
import { setTool } from "../../canvas/tool.ts";
import { named, PlanFields } from "../../editor/fields/PlanFields.tsx";
import { attempt } from "../../storage/failure.ts";
import { openNewPlan } from "../../storage/open-plan.ts";
import { edit, workspace } from "../../store.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { CheckField, SelectField } from "../../ui/Field.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { type ChosenDrawing, settingsFor } from "../chosen.ts";
import { LengthStep } from "../LengthStep.tsx";
import { Unread } from "../Step.tsx";
import { paintPicture } from "./paint.ts";
import { type ReadPicture, readPicture } from "./read.ts";

/** The size of a pixel until the true one is known, in millimetres. It sets how far the viewer can zoom in. */
const PIXEL = 10;

/** Scales a picture, and lays it under `plan` or else starts a new plan over it. */
export default function PictureDialog({ file, plan, onClose }: ChosenDrawing & { plan?: Plan }): ReactElement {
  const [page, setPage] = useState(1);
  const [straighten, setStraighten] = useState(false);
  const [settings, setSettings] = useState(() => settingsFor(file));
  const { value, error } = useAnswer(useCallback((signal) => readPicture(file, page, signal), [file, page]));
  // Kept, so that a page that cannot be read still leaves the others to choose from.
  const [pages, setPages] = useState(0);
  if (value && value.pages !== pages) setPages(value.pages);

  async function use(measured: MeasuredPicture): Promise<void> {
    if (plan) {
      if (edit([{ type: "replace", plan: withPictureUnder(plan, measured) }], "Lay a picture under the plan").ok)
        onClose();
      return;
    }
    const traced = planOverPicture(measured, named(settings));
    await openNewPlan(traced, `From ${file.name}`);
    if (workspace.state.plan === traced) setTool({ type: "draw", what: "outline" });
  }

  function lengthStep({ picture, bitmap }: ReadPicture): ReactElement {
    const size: Point = [bitmap.width * PIXEL, bitmap.height * PIXEL];
    return (
      <LengthStep
        title="Confirm one length"
        action={plan ? "Lay it under the plan" : "Start tracing"}
        box={boxOf([scale(size, -0.5), scale(size, 0.5)])}
        paint={(pen) => paintPicture(pen, bitmap, { x: 0, y: 0, width: size[0], depth: size[1] })}
        units={plan ? (plan.units ?? "metric") : settings.units}
        onConfirm={(known) => attempt("The picture was not used.", () => use({ picture, size, known, straighten }))}
      >
        <CheckField
          label="This length runs along a wall: straighten the picture by it"
          checked={straighten}
          onChange={({ target }) => setStraighten(target.checked)}
        />
        <p className="soft">A photo is true to scale only if it was taken square on to a flat drawing.</p>
        {!plan && (
          <div className="field-grid drawing-settings">
            <PlanFields value={settings} onChange={setSettings} />
          </div>
        )}
      </LengthStep>
    );
  }

  return (
    <Dialog full={pages > 0} title={`Trace ${file.name}`} onClose={onClose}>
      {pages > 1 && (
        <div className="row drawing-page">
          <SelectField label="Page" value={page} onChange={({ target }) => setPage(Number(target.value))}>
            {Array.from({ length: pages }, (_, index) => index + 1).map((number) => (
              <option key={number} value={number}>
                {number} of {pages}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      {value ? lengthStep(value) : <Unread name={pages > 0 ? `page ${page}` : file.name} fault={error?.message} />}
    </Dialog>
  );
}
