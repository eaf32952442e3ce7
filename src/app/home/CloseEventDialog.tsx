import { type ReactElement, useCallback, useState } from "react";
import { closeStoredEvent, relativesOf } from "../storage/close-event.ts";
import type { PlanRecord } from "../storage/database.ts";
import { attempt } from "../storage/failure.ts";
import { useStored } from "../storage/use-stored.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { CheckField } from "../ui/Field.tsx";
import { notify } from "../ui/messages.ts";
import { when } from "../ui/when.ts";

const describe = ({ name, origin, deletedAt, updatedAt }: PlanRecord): string =>
  `${name} (${[origin, deletedAt ? "deleted" : `edited ${when(updatedAt)}`].filter(Boolean).join(", ")})`;

export function CloseEventDialog({ record, onClose }: { record: PlanRecord; onClose(): void }): ReactElement {
  const read = useCallback(() => relativesOf(record), [record]);
  const { value: relatives, problem } = useStored(read);
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const [erasing, setErasing] = useState(false);
  const others = (relatives ?? [])
    .filter((each) => chosen[each.record.id] ?? each.isCopy)
    .map((each) => each.record.id);

  const erase = async (): Promise<void> => {
    setErasing(true);
    const done = await attempt("Nothing was erased.", () => closeStoredEvent([record.id, ...others]));
    setErasing(false);
    if (!done) return;
    notify("The event is closed, and its people are erased.");
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" disabled={!relatives || erasing} onClick={erase}>
        {erasing ? "Erasing…" : "Erase its people"}
      </Button>
    </>
  );
  return (
    <Dialog title={`Close “${record.name}”?`} onClose={onClose} actions={actions}>
      <div className="stack">
        <p>
          <strong>Erased for good:</strong> guests, seating rules, the crew and its rota, and notes, from the plan, its
          versions and its signed copies. Undo steps and the activity go too. Seating and rota receipts can no longer be
          verified.
        </p>
        <p>
          <strong>Kept:</strong> the room, its furniture, its wheelchair places, any picture that it was traced from,
          and its layout receipts, which still verify and still name who signed.
        </p>
        {relatives && relatives.length > 0 && (
          <fieldset className="relatives">
            <legend className="caption">Also erase the people in these plans, which share some of them</legend>
            {relatives.map(({ record: other }) => (
              <CheckField
                key={other.id}
                label={describe(other)}
                checked={others.includes(other.id)}
                onChange={({ target }) => setChosen({ ...chosen, [other.id]: target.checked })}
              />
            ))}
          </fieldset>
        )}
        <p className="soft">
          {problem ?? "Backups and files that you downloaded are out of reach: delete those yourself."}
        </p>
      </div>
    </Dialog>
  );
}
