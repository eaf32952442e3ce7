import { type ReactElement, useState } from "react";
import type { PlanRecord } from "../storage/database.ts";
import { attempt } from "../storage/failure.ts";
import { DAYS_KEPT_AFTER_DELETION, erasePlan } from "../storage/plans.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { undeletePlan } from "./actions.ts";

export function DeletedPlans({ records }: { records: PlanRecord[] }): ReactElement {
  const [erasing, setErasing] = useState<PlanRecord>();
  const close = (): void => setErasing(undefined);
  const erase = (id: string): void => {
    close();
    attempt("The plan was not deleted.", () => erasePlan(id));
  };
  return (
    <details className="deleted-plans">
      <summary>Recently deleted ({records.length})</summary>
      <p className="soft">These are kept for {DAYS_KEPT_AFTER_DELETION} days.</p>
      <ul>
        {records.map((record) => (
          <li key={record.id} className="row">
            <span>{record.name}</span>
            <Button onClick={() => undeletePlan(record.id)}>Bring back</Button>
            <Button variant="danger" onClick={() => setErasing(record)}>
              Delete for good…
            </Button>
          </li>
        ))}
      </ul>
      {erasing && (
        <Dialog
          title={`Delete “${erasing.name}” for good?`}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>Keep it</Button>
              <Button variant="danger" onClick={() => erase(erasing.id)}>
                Delete for good
              </Button>
            </>
          }
        >
          Its versions and receipts go with it. This cannot be undone.
        </Dialog>
      )}
    </details>
  );
}
