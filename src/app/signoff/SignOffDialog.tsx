import type { ReactElement } from "react";
import type { Part } from "../../receipts/receipt.ts";
import { partsOf } from "../../receipts/standing.ts";
import { PART_NAMES } from "../../receipts/words.ts";
import { showReceipt, showSignOff } from "../panels.ts";
import { reported } from "../review/propose.ts";
import { useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { PartSignOff } from "./PartSignOff.tsx";
import { badgeOf, useStanding } from "./use-standing.ts";

const close = (): void => showSignOff(undefined);

async function showUnsignedReceipt(): Promise<void> {
  const issued = await reported(workspace.receipt());
  if (!issued) return;
  close();
  showReceipt(issued.receipt.hash);
}

export default function SignOffDialog({ part }: { part: Part }): ReactElement {
  const plan = useApp((state) => state.plan);
  const parts = partsOf(plan);
  const tabs = parts.map((id) => ({
    id,
    label: <PartLabel part={id} />,
    content: <PartSignOff part={id} />,
  }));
  const unsigned = (
    <Button variant="quiet" onClick={showUnsignedReceipt}>
      Get a receipt without signing
    </Button>
  );
  return (
    <Dialog wide title={`Sign off ${plan.name}`} onClose={close} actions={unsigned}>
      <div className="sign-off">
        <Tabs<Part> label="Parts" value={parts.includes(part) ? part : "layout"} onChange={showSignOff} tabs={tabs} />
      </div>
    </Dialog>
  );
}

function PartLabel({ part }: { part: Part }): ReactElement {
  const { tone, words } = badgeOf(useStanding(part));
  return (
    <>
      {PART_NAMES[part]}
      <span className="badge" data-tone={tone}>
        {words}
      </span>
    </>
  );
}
