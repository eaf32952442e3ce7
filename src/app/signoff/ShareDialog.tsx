import { Download, ShieldCheck, Users } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isOfTheRoom } from "../../receipts/chain.ts";
import type { Issued } from "../../receipts/receipt.ts";
import { receiptFileName } from "../../receipts/words.ts";
import { downloadPlan } from "../storage/autosave.ts";
import { warn, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { CheckField } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { runJob } from "../worker/job.ts";

async function downloadPack(issued: Issued, withPeople: boolean): Promise<void> {
  const others = workspace.state.receipts.map(({ receipt }) => receipt);
  const name = `${receiptFileName(issued.receipt)}${withPeople ? " with personal data" : ""}.zip`;
  await runJob("writePack", { issued, others, withPeople }).then(
    (zip) => download(name, zip, "application/zip"),
    ({ message }) => warn(`No pack was made. ${message}`),
  );
}

export function ShareDialog({ issued, onClose }: { issued: Issued; onClose(): void }): ReactElement {
  const [withPeople, setWithPeople] = useState(false);
  const needsPeople = !isOfTheRoom(issued.receipt);
  const actions = (
    <>
      {withPeople && <Button onClick={() => downloadPlan(issued.plan)}>Download its plan alone</Button>}
      <Button
        variant="primary"
        icon={Download}
        disabled={needsPeople && !withPeople}
        onClick={() => downloadPack(issued, withPeople)}
      >
        Download pack
      </Button>
    </>
  );
  return (
    <Dialog title="Share this receipt" onClose={onClose} actions={actions}>
      <div className="stack">
        <p>A pack is one file with the receipt and its plan. Whoever gets it can check it on the Verify page.</p>
        <CheckField
          label="Include the people"
          checked={withPeople}
          onChange={({ target }) => setWithPeople(target.checked)}
        />
        {withPeople ? (
          <Notice tone="review" icon={Users} title="With personal data">
            <p>It holds the whole plan: names, contact details, diets, needs and private notes of guests and crew.</p>
          </Notice>
        ) : needsPeople ? (
          <p className="soft">
            This receipt is about people, so it cannot be verified without them. Share the layout's with outsiders.
          </p>
        ) : (
          <Notice tone="pass" icon={ShieldCheck} title="No guests or crew">
            <p>
              It holds the room, its furniture and nameless wheelchair places. Labels that could hold a name are
              withheld, and so is the plan's name. The receipt names those who signed or accepted.
            </p>
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
