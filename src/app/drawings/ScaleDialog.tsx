import { type ReactElement, useMemo } from "react";
import { withScaleConfirmed } from "../../commands/rescale.ts";
import { sceneOf } from "../../drawing/scene.ts";
import { boxOf } from "../../geometry/box.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Confirmation } from "../../plan/scale.ts";
import { useLenses } from "../canvas/lenses.ts";
import { paintPlan } from "../canvas/paint/plan.ts";
import { closeDialog } from "../editor/navigation.ts";
import { edit, useApp } from "../store.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { LengthStep } from "./LengthStep.tsx";

/** Confirms the scale of a plan that is already open, such as one that the command line made. */
export default function ScaleDialog({ plan }: { plan: Plan }): ReactElement {
  const underlay = useLenses((lenses) => lenses.underlay);
  const revision = useApp((state) => state.revision);
  const corners = useMemo(
    () => [
      ...plan.room.outline,
      ...sceneOf(plan).index.all.flatMap(({ shapes }) => shapes.flatMap(({ core }) => core)),
    ],
    [plan],
  );
  const confirm = (known: Confirmation): void => {
    if (edit([{ type: "replace", plan: withScaleConfirmed(plan, known) }], "Confirm the scale").ok) closeDialog();
  };
  return (
    <Dialog full title="The scale of the drawing" onClose={closeDialog}>
      <LengthStep
        // Points that were picked on the plan as it was may no longer be where they were meant.
        key={revision}
        title="Confirm one length"
        action="Confirm this length"
        box={boxOf(plan.room.outline)}
        paint={(pen) => paintPlan(pen, plan, underlay)}
        units={plan.units ?? "metric"}
        outline={plan.room.outline}
        corners={corners}
        onConfirm={confirm}
      >
        <p className="soft">
          If the drawing is out, the room, its walls and columns are resized. Furniture keeps its size, and no door is
          made wider.
        </p>
      </LengthStep>
    </Dialog>
  );
}
