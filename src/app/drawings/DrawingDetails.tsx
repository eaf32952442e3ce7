import { Image, Ruler, Trash2 } from "lucide-react";
import { lazy, type ReactElement, useState } from "react";
import { describeScale } from "../../audit/rules/scale.ts";
import { withFields } from "../../commands/command.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Underlay } from "../../plan/underlay.ts";
import { showDialog } from "../editor/navigation.ts";
import { edit, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { CheckField } from "../ui/Field.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { ANYWHERE, LengthField } from "../ui/fields/LengthField.tsx";
import { AngleField } from "../ui/fields/NumberField.tsx";
import { LazyDialog } from "../ui/modal.tsx";
import { PICTURE_FILES } from "./FromDrawing.tsx";

const PictureDialog = lazy(() => import("./picture/PictureDialog.tsx"));

/** With no fields, takes the picture away. */
function changeUnderlay(label: string, fields?: Partial<Underlay>): void {
  const { plan } = workspace.state;
  const underlay = fields && plan.underlay && withFields(plan.underlay, fields);
  edit([{ type: "replace", plan: withFields(plan, { underlay }) }], label);
}

/** The scale of the room's drawing, and the picture under the plan. */
export function DrawingDetails({ plan }: { plan: Plan }): ReactElement {
  const { units = "metric", scale, underlay } = plan;
  const [file, setFile] = useState<File>();
  const move = (fields: Partial<Underlay>): void => changeUnderlay("Move the picture", fields);
  return (
    <>
      {scale && (
        <>
          <p className="soft">{describeScale(scale, units)}</p>
          <Button icon={Ruler} onClick={() => showDialog("scale")}>
            {scale.confirmed ? "Confirm another length" : "Confirm a length"}
          </Button>
        </>
      )}
      {underlay ? (
        <fieldset className="field-grid" aria-label="Picture under the plan">
          <div className="wide">
            <CheckField
              label="Show the picture under the plan"
              checked={!underlay.hidden}
              onChange={({ target: { checked } }) =>
                changeUnderlay(`${checked ? "Show" : "Hide"} the picture`, { hidden: checked ? undefined : true })
              }
            />
          </div>
          <LengthField {...ANYWHERE} label="Picture X" units={units} value={underlay.x} onCommit={(x) => move({ x })} />
          <LengthField {...ANYWHERE} label="Picture Y" units={units} value={underlay.y} onCommit={(y) => move({ y })} />
          <AngleField
            label="Picture turned by"
            value={underlay.rotation ?? 0}
            onCommit={(rotation) => move({ rotation })}
          />
          <Button className="wide" icon={Trash2} onClick={() => changeUnderlay("Remove the picture")}>
            Remove the picture
          </Button>
        </fieldset>
      ) : (
        <FileButton icon={Image} label="Lay a PDF or photo under the plan" accept={PICTURE_FILES} onFile={setFile} />
      )}
      <LazyDialog>{file && <PictureDialog file={file} plan={plan} onClose={() => setFile(undefined)} />}</LazyDialog>
    </>
  );
}
