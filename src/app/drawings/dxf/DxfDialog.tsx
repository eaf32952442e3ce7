import { type ReactElement, useCallback, useMemo, useState } from "react";
import { factorOf } from "../../../commands/rescale.ts";
import { planOfRoom } from "../../../exchange/drawings/plan.ts";
import type { DrawingChoices } from "../../../exchange/drawings/preview.ts";
import { scale, tenthPoint } from "../../../geometry/point.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Confirmation } from "../../../plan/scale.ts";
import type { Painter } from "../../canvas/lenses.ts";
import { named, PlanFields } from "../../editor/fields/PlanFields.tsx";
import { openNewPlan } from "../../storage/open-plan.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { runJob } from "../../worker/job.ts";
import { type ChosenDrawing, settingsFor } from "../chosen.ts";
import { LengthStep } from "../LengthStep.tsx";
import { Unread } from "../Step.tsx";
import { DoorsStep } from "./DoorsStep.tsx";
import { LayersStep } from "./LayersStep.tsx";
import { paintPreview } from "./paint.ts";

/** The length comes before the doors, because what is a wall and what a gap is judged at the true size. */
type Stage = { step: "layers" | "length" } | { step: "doors"; factor: number; confirmed?: Confirmation };

function atTrueSize(known: Confirmation): Stage {
  const factor = factorOf(known);
  const [from, to] = [known.from, known.to].map((end) => tenthPoint(scale(end, factor)));
  return { step: "doors", factor, confirmed: { from, to, length: known.length } };
}

export default function DxfDialog({ file, onClose }: ChosenDrawing): ReactElement {
  const [key] = useState(() => crypto.randomUUID());
  const [choices, setChoices] = useState<DrawingChoices>({});
  const [settings, setSettings] = useState(() => settingsFor(file));
  const [stage, setStage] = useState<Stage>({ step: "layers" });
  const [leaving, setLeaving] = useState(false);
  const factor = stage.step === "doors" ? stage.factor : 1;
  const read = useCallback(
    (signal: AbortSignal) => runJob("previewDrawing", { file, key, choices: { ...choices, factor } }, { signal }),
    [file, key, choices, factor],
  );
  const { last: preview, error, busy } = useAnswer(read);
  const room = preview?.room;
  const bare = useMemo(() => room && planOfRoom(room, settingsFor(file)), [room, file]);
  const corners = useMemo(() => [...(room?.outline ?? []), ...(preview?.chosenLines.flat() ?? [])], [room, preview]);
  const backTo = (step: "layers" | "length"): ReactElement => (
    <Button variant="quiet" onClick={() => setStage({ step })}>
      Back
    </Button>
  );

  function body(): ReactElement {
    if (!preview || (busy && stage.step !== "layers")) return <Unread name={file.name} fault={error?.message} />;
    const paint: Painter = (pen) => paintPreview(pen, preview, bare);
    if (stage.step === "layers") {
      const shown = { preview, busy, choices, paint, units: settings.units };
      return <LayersStep {...shown} onChange={setChoices} onDone={() => setStage({ step: "length" })} />;
    }
    if (!room) {
      return (
        <>
          <Unread name="That length" fault={preview.fault} />
          {backTo("length")}
        </>
      );
    }
    if (stage.step === "doors") {
      const { confirmed } = stage;
      const create = (plan: Plan): Promise<void> =>
        openNewPlan(
          { ...plan, ...named(settings), ...(confirmed && { scale: { source: "dxf", confirmed } }) },
          `From ${file.name}`,
        );
      return <DoorsStep preview={preview} room={room} settings={settings} back={backTo("length")} onDone={create} />;
    }
    return (
      <LengthStep
        title="2 of 3: Confirm one length"
        action="Confirm this length"
        others={
          <>
            {backTo("layers")}
            <Button onClick={() => setStage({ step: "doors", factor: 1 })}>Later</Button>
          </>
        }
        box={preview.box}
        paint={paint}
        units={settings.units}
        outline={room.outline}
        corners={corners}
        onConfirm={(known) => setStage(atTrueSize(known))}
      >
        <div className="field-grid drawing-settings">
          <PlanFields value={settings} onChange={setSettings} />
        </div>
      </LengthStep>
    );
  }

  return (
    <Dialog
      full={Boolean(preview)}
      title={`Import ${file.name}`}
      onClose={stage.step === "doors" ? () => setLeaving(true) : onClose}
    >
      {body()}
      {leaving && (
        <Dialog
          title="Stop importing?"
          onClose={() => setLeaving(false)}
          actions={
            <>
              <Button onClick={() => setLeaving(false)}>Keep going</Button>
              <Button variant="danger" onClick={onClose}>
                Stop
              </Button>
            </>
          }
        >
          <p>The length and the doors that you marked will not be kept.</p>
        </Dialog>
      )}
    </Dialog>
  );
}
