import { CircleX } from "lucide-react";
import type { ReactElement } from "react";
import type { Command } from "../../commands/dispatch.ts";
import type { Impasse } from "../../workspace/seating.ts";
import { unbroken } from "../review/labels.ts";
import { propose } from "../review/propose.ts";
import { edit, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { closePrompt } from "../ui/prompt.ts";
import { USUAL_WEIGHT } from "./rules/draft.ts";
import { editRule } from "./rules/RuleDialog.tsx";
import "./seating.css";

interface ImpasseDialogProps {
  impasse: Impasse;
  /** Of the plan that could not be seated. Absent if that is only a proposal, for which no partial seating is offered. */
  revision?: number;
  retry(): void;
}

export function ImpasseDialog({
  impasse: { summary, causes, partial },
  revision,
  retry,
}: ImpasseDialogProps): ReactElement {
  const offer = revision === undefined ? undefined : partial?.offer;
  const giveUp = (command: Command, label: string): void => {
    closePrompt();
    if (edit([command], label).ok) retry();
  };
  const actions = (
    <>
      <Button onClick={closePrompt}>Leave it as it is</Button>
      {offer && (
        <Button
          variant="proposed"
          onClick={() => {
            closePrompt();
            propose(offer, revision);
          }}
        >
          Review the partial seating
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Not everyone can be seated" onClose={closePrompt} actions={actions}>
      <div className="stack">
        <Notice tone="fail" icon={CircleX} title={summary}>
          <p>Nothing was changed.</p>
        </Notice>
        <ul className="causes" aria-label="Causes">
          {causes.map(({ id, message }) => (
            <Cause key={id ?? message} id={id} message={message} giveUp={giveUp} />
          ))}
        </ul>
        <section hidden={revision === undefined}>
          <h3 className="caption">The best partial seating found</h3>
          <p>
            {partial ? partial.summary : "There is none that keeps every pin and hard rule."}
            {partial && !offer && " That is the seating that you have."}
          </p>
        </section>
      </div>
    </Dialog>
  );
}

type CauseProps = Impasse["causes"][number] & { giveUp(command: Command, label: string): void };

/** One cause, with what a person can do about it. */
function Cause({ id, message, giveUp }: CauseProps): ReactElement {
  const rule = useApp(({ plan }) => plan.rules?.find((rule) => rule.id === id));
  const guest = useApp(({ plan }) => plan.guests?.find((guest) => guest.id === id));
  return (
    <li>
      <p>{unbroken(message)}</p>
      {rule?.note && <p className="soft">{rule.note}</p>}
      {rule && (
        <div className="row">
          <Button
            onClick={() =>
              giveUp({ type: "update-rules", rules: [{ ...rule, weight: USUAL_WEIGHT }] }, "Make a rule a preference")
            }
          >
            Make it a preference
          </Button>
          <Button onClick={() => editRule(rule)}>Edit the rule</Button>
        </div>
      )}
      {!rule && guest?.pinned && (
        <div className="row">
          <Button onClick={() => giveUp({ type: "unpin", ids: [guest.id] }, `Unpin ${guest.name}`)}>Unpin</Button>
        </div>
      )}
    </li>
  );
}
