import { type ReactElement, useState } from "react";
import type { DateOrder, Dating } from "../../exchange/crew/dates.ts";
import { CREW_FIELDS, type CrewField } from "../../exchange/crew/fields.ts";
import type { Choices } from "../../exchange/sheets/table.ts";
import { SelectField } from "../ui/Field.tsx";
import { runJob } from "../worker/job.ts";
import type { CrewOutlook } from "./crew-jobs.ts";
import { Fold } from "./Fold.tsx";
import { ImportList } from "./ImportList.tsx";
import { ListDialog, type ListProps } from "./ListDialog.tsx";
import { type Reader, useListPreview } from "./use-preview.ts";

export default function ImportCrew({ onClose }: { onClose(): void }): ReactElement {
  return (
    <ImportList
      title="Import a staff list"
      hint="Or drop it here: CSV, TSV or XLSX, with a row for each person."
      example={
        "Name, Role, Hours, Availability\nRose Menon, Server, 24, Mon-Fri 9-5\nTom Reyes, Bartender, 16, weekends"
      }
      dialog={CrewListDialog}
      onClose={onClose}
    />
  );
}

const read: Reader<CrewField, Dating, CrewOutlook> = (request, signal) =>
  runJob("previewCrewList", request, { signal });

function CrewListDialog(props: ListProps): ReactElement {
  const [choices, setChoices] = useState<Choices<CrewField>>({});
  const [options, setOptions] = useState<Dating>({});
  const preview = useListPreview(read, { source: props.source, choices, options });
  const { faults = [], needsOrder, added = [] } = preview.outlook ?? {};
  const advice = needsOrder
    ? "Say how the dates are written."
    : "Correct the list and choose it again, or skip the column below.";
  const decisions = (
    <>
      {(needsOrder || options.order) && (
        <SelectField
          label="Dates such as 03/04/2027 have"
          value={options.order ?? ""}
          onChange={({ target }) => setOptions({ order: target.value as DateOrder })}
        >
          {!options.order && <option value="">Choose…</option>}
          <option value="day-first">The day first: 3 April</option>
          <option value="month-first">The month first: March 4</option>
        </SelectField>
      )}
      <Fold title="Not understood" entries={faults} open>
        {(fault) => fault}
      </Fold>
    </>
  );
  return (
    <ListDialog
      {...props}
      preview={preview}
      fields={CREW_FIELDS}
      choices={choices}
      onChoices={setChoices}
      hindrance={faults.length > 0 ? advice : undefined}
      decisions={decisions}
    >
      <Fold title="New people" entries={added} open>
        {({ name, details }) => (
          <>
            {name} <span className="soft">{details}</span>
          </>
        )}
      </Fold>
    </ListDialog>
  );
}
