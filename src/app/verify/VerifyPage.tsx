import { CircleHelp, FolderOpen, LayoutGrid, X } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { counted } from "../../audit/words.ts";
import { withDroppedFile } from "../ui/chosen-file.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { DraftField } from "../ui/fields/DraftField.tsx";
import { takeFocus } from "../ui/refs.ts";
import { useJob } from "../worker/use-job.ts";
import "../home/home.css";
import { showScreen } from "../screen.ts";
import { useSaveState } from "../storage/autosave.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useVerifyFiles } from "./files.ts";
import { Details, Headline } from "./Outcome.tsx";
import "./verify.css";

const set = useVerifyFiles.setState;

/** A pack brings its own plan, and the plan of the last receipt must not be taken for it. */
const chooseReceipt = (receipt?: File): void =>
  set((files) => (files.receipt ? { receipt, plan: undefined, earlier: [] } : { receipt }));

export default function VerifyPage(): ReactElement {
  const { receipt, plan, earlier } = useVerifyFiles();
  const hasPlanOpen = useSaveState(({ planId }) => planId !== undefined);
  const [key, setKey] = useState<string>();
  const input = useMemo(() => receipt && { receipt, plan, earlier, key }, [receipt, plan, earlier, key]);
  const { value: verified, error, busy } = useJob("verifyFiles", input);

  return (
    <div className="home">
      <title>Verify a receipt · Floorproof</title>
      <header className="home-bar">
        <img src="icon.svg" alt="" width={28} height={28} />
        <h1 ref={takeFocus} tabIndex={-1}>
          Verify a receipt
        </h1>
        {hasPlanOpen && (
          <Button variant="quiet" onClick={() => showScreen("plan")}>
            Back to the plan
          </Button>
        )}
        <Button icon={LayoutGrid} onClick={() => showScreen("home")}>
          All plans
        </Button>
      </header>
      <main className="home-page verify">
        <section className="verify-card stack" aria-label="Files">
          <p className="soft">The files are checked in this browser. They are not sent anywhere, and not kept.</p>
          <Slot
            label="Receipt or pack"
            accept=".json,.zip"
            hint="A pack is a ZIP file, and has its plan in it."
            chosen={receipt?.name}
            onFile={chooseReceipt}
          />
          <Slot
            label="Plan"
            hint="With or without its people."
            chosen={plan?.name}
            onFile={(file) => set({ plan: file })}
          />
          <Slot
            label="Earlier receipts"
            hint="Optional, for the chain."
            chosen={earlier.length > 1 ? counted(earlier.length, "file") : earlier[0]?.name}
            onFile={(file) => set({ earlier: file ? [...earlier, file] : [] })}
          />
          <DraftField<string>
            label="The venue's fingerprint (optional)"
            placeholder="As the venue gave it to you"
            value={key}
            show={String}
            read={(value) => ({ ok: true, value })}
            onCommit={setKey}
            onClear={() => setKey(undefined)}
          />
        </section>
        <section className="verify-card stack" aria-label="Result">
          <div role="status">
            {error ? (
              <Notice tone="fail" icon={CircleHelp} title="This cannot be verified">
                <p>{error.message}</p>
              </Notice>
            ) : verified ? (
              <Headline {...verified} />
            ) : (
              <p className="soft">{waitingFor(receipt, busy)}</p>
            )}
          </div>
          {verified && <Details {...verified} />}
        </section>
      </main>
    </div>
  );
}

function waitingFor(receipt: File | undefined, busy: boolean): string {
  if (!receipt) return "Choose a pack, or a receipt and its plan.";
  return busy ? "Checking…" : "Now choose the plan that this receipt is for.";
}

interface SlotProps {
  label: string;
  hint: string;
  accept?: string;
  /** The name of what it holds. */
  chosen?: string;
  /** With no file, to empty it. */
  onFile(file?: File): void;
}

function Slot({ label, hint, accept, chosen, onFile }: SlotProps): ReactElement {
  return (
    <div className="verify-slot" {...withDroppedFile(onFile)}>
      <FileButton icon={FolderOpen} label={label} accept={accept} onFile={onFile} />
      <p className={chosen ? undefined : "soft"}>{chosen ?? hint}</p>
      {chosen && <IconButton icon={X} label={`Remove ${chosen}`} onClick={() => onFile()} />}
    </div>
  );
}
