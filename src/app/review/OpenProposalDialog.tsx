import type { ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { Question } from "./propose.ts";

export default function OpenProposalDialog({ canAdd, answer }: Question): ReactElement {
  const actions = (
    <>
      <Button onClick={() => answer("keep")}>Keep it</Button>
      <Button variant="danger" onClick={() => answer("replace")}>
        Replace it
      </Button>
      {canAdd && (
        <Button variant="proposed" onClick={() => answer("add")}>
          Add to it
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="A proposal is already open" onClose={() => answer("keep")} actions={actions}>
      <p>
        Its changes have not been applied, and replacing it discards them.
        {canAdd && " Adding to it gives you one review of everything."}
      </p>
    </Dialog>
  );
}
