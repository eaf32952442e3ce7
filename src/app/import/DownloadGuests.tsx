import { type ReactElement, useState } from "react";
import { MEDIA_TYPES, type SheetFormat } from "../../exchange/sheets/format.ts";
import { attempt } from "../storage/failure.ts";
import { workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { CheckField } from "../ui/Field.tsx";
import { runJob } from "../worker/job.ts";

export default function DownloadGuests({ onClose }: { onClose(): void }): ReactElement {
  const [notes, setNotes] = useState(false);
  const save = (format: SheetFormat): Promise<boolean> =>
    attempt("The list was not downloaded.", async () => {
      const { plan } = workspace.state;
      download(
        `${plan.name} guests.${format}`,
        await runJob("writeGuestList", { plan, format, notes }),
        MEDIA_TYPES[format],
      );
      onClose();
    });
  const actions = (
    <>
      <Button onClick={() => save("csv")}>Download CSV</Button>
      <Button variant="primary" onClick={() => save("xlsx")}>
        Download XLSX
      </Button>
    </>
  );
  return (
    <Dialog title="Download the guest list" onClose={onClose} actions={actions}>
      <div className="stack">
        <p>One row for each guest, with their party, place, reply, meal, diet, needs, email and tags.</p>
        <CheckField label="Include private notes" checked={notes} onChange={({ target }) => setNotes(target.checked)} />
      </div>
    </Dialog>
  );
}
