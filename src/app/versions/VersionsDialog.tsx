import { FileInput, Trash2 } from "lucide-react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { MAX_NAME } from "../home/NameDialog.tsx";
import { useSaveState } from "../storage/autosave.ts";
import { useStorageChanges } from "../storage/changes.ts";
import type { Version } from "../storage/database.ts";
import { useStored } from "../storage/use-stored.ts";
import { listVersions } from "../storage/versions.ts";
import { useApp, whenPlanOpens } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/Field.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { when } from "../ui/when.ts";
import { bringBack, compareVersion, removeVersion, restoreVersion, saveVersion, unremoveVersion } from "./actions.tsx";
import "./versions.css";

export default function VersionsDialog({ onClose }: { onClose(): void }): ReactElement {
  const planId = useSaveState((state) => state.planId) ?? "";
  const proposalIsOpen = useApp(({ proposal }) => proposal?.stale === false);
  const read = useCallback(() => listVersions(planId), [planId]);
  const { value: versions, problem } = useStored(read, useStorageChanges());
  // A toast is out of reach behind a modal dialog, so undo is offered here.
  const [removed, setRemoved] = useState<Version>();

  useEffect(() => whenPlanOpens(() => setRemoved(undefined)), []);

  function closeThen<T>(act: (value: T) => void, value: T): void {
    onClose();
    act(value);
  }

  return (
    <Dialog title="Versions" onClose={onClose}>
      <div className="stack">
        <SaveVersion />
        {problem && <p role="alert">{problem}</p>}
        {versions?.length === 0 && (
          <p className="soft">Keep the plan as it stands under a name, then compare it or go back to it at any time.</p>
        )}
        <ul className="versions">
          {versions?.map((version) => (
            <li key={version.id} className="row" aria-label={version.name}>
              <div>
                <strong>{version.name}</strong>
                <p className="soft">Saved {when(version.savedAt)}</p>
              </div>
              <Button onClick={() => closeThen(compareVersion, version)}>Compare</Button>
              <Button onClick={() => closeThen(restoreVersion, version)}>Restore</Button>
              <IconButton
                icon={Trash2}
                label={`Delete ${version.name}`}
                onClick={async () => (await removeVersion(version)) && setRemoved(version)}
              />
            </li>
          ))}
        </ul>
        {removed && (
          <p className="row">
            Deleted “{removed.name}”.
            <Button onClick={async () => (await unremoveVersion(removed)) && setRemoved(undefined)}>Undo</Button>
          </p>
        )}
        <section className="bring-back stack">
          <h3>Changed on another device?</h3>
          <p className="soft">
            Choose the changed file to review its differences as a proposal. Nothing moves until you approve.
            {proposalIsOpen && " It will replace the proposal that is open now."}
          </p>
          <FileButton icon={FileInput} label="Bring back a file" onFile={(file) => closeThen(bringBack, file)} />
        </section>
      </div>
    </Dialog>
  );
}

function SaveVersion(): ReactElement {
  const [name, setName] = useState("");
  return (
    <form
      className="save-version"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await saveVersion(name.trim())) setName("");
      }}
    >
      <TextField
        label="Name this version"
        placeholder="Rain plan"
        value={name}
        maxLength={MAX_NAME}
        onChange={({ target }) => setName(target.value)}
      />
      <Button variant="primary" type="submit" disabled={!name.trim()}>
        Save version
      </Button>
    </form>
  );
}
