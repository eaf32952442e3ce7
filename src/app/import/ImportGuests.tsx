import type { ReactElement } from "react";
import { GuestListDialog } from "./GuestListDialog.tsx";
import { ImportList } from "./ImportList.tsx";

export default function ImportGuests({ onClose }: { onClose(): void }): ReactElement {
  return (
    <ImportList
      title="Import a guest list"
      hint="Or drop it here: CSV, TSV or XLSX, from Zola, The Knot, Eventbrite or your own spreadsheet."
      example={"Rose Menon\nTom & Ann Reyes\nNoor Haddad +1"}
      dialog={GuestListDialog}
      onClose={onClose}
    />
  );
}
