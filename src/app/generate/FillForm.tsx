import { type ReactElement, useState } from "react";
import { placesAmong } from "../../arrange/generate/region.ts";
import {
  type LayoutRequest,
  MOST_GUESTS,
  MOST_SEATS_A_TABLE,
  STYLE_NAMES,
  STYLE_TITLES,
  type StyleName,
} from "../../arrange/generate/request.ts";
import { withFields } from "../../commands/command.ts";
import { nameOf } from "../../plan/item.ts";
import { needsSeat } from "../../plan/people.ts";
import type { Plan } from "../../plan/plan.ts";
import { useApp } from "../store.ts";
import { SelectField } from "../ui/Field.tsx";
import type { FieldProps } from "../ui/fields/DraftField.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { CountField } from "../ui/fields/NumberField.tsx";
import { runJob } from "../worker/job.ts";
import { LayoutForm } from "./LayoutForm.tsx";
import { selectedArea, WhereField } from "./WhereField.tsx";

const HINTS: Record<StyleName, string> = {
  banquet: "full rounds",
  "long-tables": "trestles end to end",
  cabaret: "rounds open to the stage",
  classroom: "rows of desks",
  theatre: "rows of chairs",
  "u-shape": "one U, open to the screen",
  reception: "standing, at high tables",
};

type Figure = "guests" | "seatsPerTable" | "tableWidth" | "gap" | "wheelchairPlaces";

/** The guest list or, without one, as many as the room seats now. */
const expectedIn = ({ guests, items }: Plan, zone?: string): number =>
  guests?.filter(needsSeat).length || (zone ? 0 : placesAmong(items));

export function FillForm(): ReactElement {
  const plan = useApp((state) => state.plan);
  const { units = "metric" } = plan;
  const [request, setRequest] = useState(() =>
    withFields<LayoutRequest>(
      { style: "banquet" },
      { zone: selectedArea(), guests: Math.min(MOST_GUESTS, expectedIn(plan, selectedArea())) || null },
    ),
  );
  const set = (fields: Record<string, unknown>): void => setRequest((before) => withFields(before, fields));
  const figure = (name: Figure, label: string, placeholder: string): FieldProps<number> => ({
    label,
    placeholder,
    value: request[name],
    onCommit: (value) => set({ [name]: value }),
    onClear: () => set({ [name]: null }),
  });
  const { style } = request;
  const isSeatedAtTables = style !== "theatre" && style !== "reception";
  const sights = plan.items.filter(
    (item) =>
      item.type === "platform" ||
      (item.type === "fixture" && item.role !== "column" && item.role !== "wheelchair-space") ||
      (item.type === "table" && item.locked),
  );
  return (
    <LayoutForm
      action="Lay out"
      solved={{ by: "layout", options: request }}
      job={(plan, options) => runJob("generate", { plan, request }, options)}
    >
      <SelectField
        label="Style"
        value={style}
        onChange={({ target }) =>
          set({ style: target.value, seatsPerTable: null, tableWidth: null, arrangement: null })
        }
      >
        {STYLE_NAMES.map((name) => (
          <option key={name} value={name}>
            {STYLE_TITLES[name]}: {HINTS[name]}
          </option>
        ))}
      </SelectField>
      <CountField {...figure("guests", "Guests", "As many as fit")} min={1} max={MOST_GUESTS} />
      {isSeatedAtTables && (
        <CountField {...figure("seatsPerTable", "Seats to a table", "The usual")} min={2} max={MOST_SEATS_A_TABLE} />
      )}
      {isSeatedAtTables && (
        <LengthField {...figure("tableWidth", "Table size", "To suit the seats")} units={units} min={600} max={4000} />
      )}
      <WhereField zone={request.zone} onChange={(zone) => set({ zone })} />
      <SelectField
        label="Facing"
        value={request.facing ?? ""}
        onChange={({ target }) => set({ facing: target.value || null })}
      >
        <option value="">The stage or screen, if any</option>
        {sights.map((item) => (
          <option key={item.id} value={item.id}>
            {nameOf(item)}
          </option>
        ))}
      </SelectField>
      {style !== "reception" && (
        <LengthField {...figure("gap", "Least gap behind chairs", "Whatever passes")} units={units} max={3000} />
      )}
      {style !== "reception" && (
        <CountField {...figure("wheelchairPlaces", "Wheelchair places", "As the rules ask")} min={0} max={500} />
      )}
      {(style === "banquet" || style === "cabaret") && (
        <SelectField
          label="Arrangement"
          value={request.arrangement ?? ""}
          onChange={({ target }) => set({ arrangement: target.value || null })}
        >
          <option value="">Whichever suits the room</option>
          <option value="straight">Straight</option>
          <option value="staggered">Staggered</option>
        </SelectField>
      )}
      <p className="wide soft">
        Unlocked tables and chairs are replaced. Everything else stays, and so do the tables of pinned guests. Nothing
        changes until you approve.
      </p>
    </LayoutForm>
  );
}
