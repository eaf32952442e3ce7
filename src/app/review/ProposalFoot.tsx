import { Check, MessageSquareText } from "lucide-react";
import { type MouseEvent, type ReactElement, useState } from "react";
import { askerOf, type Proposal, untickedIn } from "../../workspace/proposal.ts";
import { announce, warn, workspace } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { TextField } from "../ui/Field.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { apply, approve, planAgain } from "./actions.ts";
import { FixButton } from "./FixButton.tsx";

const LONGEST_REASON = 200;

export function ProposalFoot({ proposal }: { proposal: Proposal }): ReactElement {
  const [isExplaining, setExplaining] = useState(false);
  return (
    <div className="review-foot">
      <Button onClick={() => workspace.dismiss()}>Dismiss</Button>
      {askerOf(proposal) === "agent" && (
        <IconButton
          variant="plain"
          icon={MessageSquareText}
          label="Tell the agent why not"
          onClick={() => setExplaining(true)}
        />
      )}
      {proposal.stale ? <FixButton label="Plan again" onClick={planAgain} /> : <Decision proposal={proposal} />}
      {isExplaining && <ReasonDialog onClose={() => setExplaining(false)} />}
    </div>
  );
}

/** One button takes both parts in turn, and so keeps the keyboard's focus. */
function Decision({ proposal }: { proposal: Proposal }): ReactElement {
  const isEmpty = untickedIn(proposal).length === proposal.lines.length;
  const decide = (event: MouseEvent): void => {
    if (isEmpty) warn("Nothing is ticked, so there is nothing to approve.");
    else if (proposal.checking) announce("The ticked changes are still being checked.");
    else if (proposal.approved) apply(proposal);
    else approve(event, proposal);
  };
  return (
    <Button variant="proposed" icon={Check} aria-disabled={isEmpty || Boolean(proposal.checking)} onClick={decide}>
      {proposal.approved ? "Apply" : "Approve"}
    </Button>
  );
}

function ReasonDialog({ onClose }: { onClose(): void }): ReactElement {
  const [reason, setReason] = useState("");
  return (
    <FormDialog
      title="Dismiss with a reason"
      action="Dismiss"
      className="stack"
      aside={<Button onClick={onClose}>Cancel</Button>}
      onSubmit={() => workspace.dismiss(reason)}
      onClose={onClose}
    >
      <TextField
        label="Reason"
        placeholder="The bar must stay by the window"
        maxLength={LONGEST_REASON}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <p className="soft">The agent can read this, and it is kept under Activity.</p>
    </FormDialog>
  );
}
