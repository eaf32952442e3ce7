import { CircleX, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { counted } from "../../../audit/words.ts";
import { describeSkipped } from "../../../exchange/drawings/drawing.ts";
import { type LayerChoice, shortName } from "../../../exchange/drawings/layers.ts";
import type { DrawingChoices, DrawingPreview } from "../../../exchange/drawings/preview.ts";
import { describeRoom } from "../../../exchange/drawings/room/words.ts";
import { UNIT_NAMES } from "../../../exchange/drawings/units.ts";
import type { Units } from "../../../geometry/length.ts";
import type { Unit } from "../../../geometry/parse-length.ts";
import type { Painter } from "../../canvas/lenses.ts";
import { SelectField } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Step } from "../Step.tsx";

interface LayersStepProps {
  preview: DrawingPreview;
  /** The preview is of earlier choices. */
  busy: boolean;
  choices: DrawingChoices;
  units: Units;
  paint: Painter;
  onChange(choices: DrawingChoices): void;
  onDone(): void;
}

function withRole({ walls, columns }: LayerChoice, name: string, role: string): LayerChoice {
  const listFor = (names: string[], own: string): string[] => [
    ...names.filter((other) => other !== name),
    ...(role === own ? [name] : []),
  ];
  return { walls: listFor(walls, "walls"), columns: listFor(columns, "columns") };
}

export function LayersStep({ preview, busy, choices, units, paint, onChange, onDone }: LayersStepProps): ReactElement {
  const { box, names, declaredUnit, skipped, room, fault } = preview;
  const { layers, unit } = { ...preview, ...choices };
  const roleOf = (name: string): string =>
    layers.walls.includes(name) ? "walls" : layers.columns.includes(name) ? "columns" : "";
  const skippedCount = skipped.reduce((sum, { count }) => sum + count, 0);
  return (
    <Step
      title="1 of 3: Choose the layers"
      action="Next"
      viewer={{ box, paint }}
      onSubmit={room && !busy ? onDone : undefined}
    >
      <div role="status" className="stack" aria-busy={busy}>
        {room && <p className="drawing-prompt">{busy ? "Working…" : describeRoom(room, units)}</p>}
        {fault && <Notice tone="fail" icon={CircleX} title={fault} />}
        {room?.remarks.map((remark) => (
          <Notice key={remark} tone="review" icon={TriangleAlert} title={remark} />
        ))}
      </div>
      <div>
        <SelectField
          label="Drawn in"
          value={unit}
          onChange={({ target }) => onChange({ ...choices, unit: target.value as Unit })}
        >
          {Object.entries(UNIT_NAMES).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        {declaredUnit !== unit && (
          <p className="remark-note soft">
            {declaredUnit
              ? `The file says ${UNIT_NAMES[declaredUnit]}, but files are often wrong.`
              : "The file does not say."}
          </p>
        )}
      </div>
      {skippedCount > 0 && (
        <details className="drawing-skipped">
          <summary>Skipped {counted(skippedCount, "thing")} in the file</summary>
          <ul className="soft">
            {skipped.map(describeSkipped).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
      <fieldset className="drawing-layers">
        <legend className="caption">Layers</legend>
        {names.map((name) => (
          <SelectField
            key={name}
            label={shortName(name)}
            value={roleOf(name)}
            data-used={roleOf(name) !== ""}
            onChange={({ target }) => onChange({ ...choices, layers: withRole(layers, name, target.value) })}
          >
            <option value="">Leave out</option>
            <option value="walls">Walls</option>
            <option value="columns">Columns</option>
          </SelectField>
        ))}
      </fieldset>
    </Step>
  );
}
