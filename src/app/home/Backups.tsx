import { ArchiveRestore, HardDriveDownload } from "lucide-react";
import type { ReactElement } from "react";
import { counted } from "../../audit/words.ts";
import { downloadBackup, lastBackupAt, restoreBackup } from "../storage/backup.ts";
import { useStorageChanges } from "../storage/changes.ts";
import { attempt } from "../storage/failure.ts";
import { useStored } from "../storage/use-stored.ts";
import { Button } from "../ui/Button.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { notify } from "../ui/messages.ts";
import { when } from "../ui/when.ts";

const readSafety = async (): Promise<{ backedUpAt?: number; persistent?: boolean }> => ({
  backedUpAt: await lastBackupAt(),
  persistent: await navigator.storage?.persisted(),
});

const restore = (file: File): Promise<boolean> =>
  attempt(`Nothing was restored from ${file.name}.`, async () => {
    const added = await restoreBackup(file);
    const plans = counted(added, "plan");
    notify(added > 0 ? `Restored ${plans}. Nothing was replaced.` : "Every plan in this backup is here already.");
  });

export function Backups(): ReactElement {
  const { value: safety } = useStored(readSafety, useStorageChanges());
  return (
    <section className="backups" aria-label="Backup">
      <div>
        {safety && <h2>{safety.backedUpAt ? `Last backed up ${when(safety.backedUpAt)}` : "Never backed up"}</h2>}
        <p className="soft">
          Plans are kept in this browser only{safety?.persistent ? "" : ", which may clear them if space runs short"}.
          One file holds them all, with their versions, receipts and your own items.
        </p>
      </div>
      <Button icon={HardDriveDownload} onClick={() => attempt("No backup was made.", downloadBackup)}>
        Back up everything
      </Button>
      <FileButton icon={ArchiveRestore} label="Restore a backup" onFile={restore} />
    </section>
  );
}
