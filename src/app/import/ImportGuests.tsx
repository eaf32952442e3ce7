import { type ReactElement, useState } from "react";
import { GuestListDialog } from "./GuestListDialog.tsx";
import { SourceDialog } from "./SourceDialog.tsx";

export default function ImportGuests({ onClose }: { onClose(): void }): ReactElement {
  const [source, setSource] = useState<File | string>();
  const [text, setText] = useState("");
  if (source) return <GuestListDialog source={source} onBack={() => setSource(undefined)} onClose={onClose} />;
  return (
    <SourceDialog
      title="Import a guest list"
      hint="Or drop it here: CSV, TSV or XLSX, from Zola, The Knot, Eventbrite or your own spreadsheet."
      example={"Rose Menon\nTom & Ann Reyes\nNoor Haddad +1"}
      text={text}
      onSource={(chosen) => {
        if (typeof chosen === "string") setText(chosen);
        setSource(chosen);
      }}
      onClose={onClose}
    />
  );
}
