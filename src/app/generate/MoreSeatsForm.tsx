import { type ReactElement, useState } from "react";
import { MOST_ADDED_SEATS } from "../../arrange/generate/request.ts";
import { CountField } from "../ui/fields/NumberField.tsx";
import { runJob } from "../worker/job.ts";
import { LayoutForm } from "./LayoutForm.tsx";
import { selectedArea, WhereField } from "./WhereField.tsx";

export function MoreSeatsForm(): ReactElement {
  const [seats, setSeats] = useState(10);
  const [zone, setZone] = useState(selectedArea);
  const request = { seats, ...(zone && { zone }) };
  return (
    <LayoutForm
      action="Fit them in"
      solved={{ by: "more-seats", options: request }}
      job={(plan, options) => runJob("addSeats", { plan, request }, options)}
    >
      <CountField label="More seats" min={1} max={MOST_ADDED_SEATS} value={seats} onCommit={setSeats} />
      <WhereField zone={zone} onChange={setZone} />
      <p className="wide soft">
        They go on free floor first, then as extra chairs at tables that can take them. Furniture moves only if it must.
        Table numbers stay, and so do the guests at them.
      </p>
    </LayoutForm>
  );
}
