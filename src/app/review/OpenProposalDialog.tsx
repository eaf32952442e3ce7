import type { ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { Answer } from "./propose.ts";

export default function OpenProposalDialog({ answer }: { answer(answer: Answer): void }): ReactElement {
  const actions = (
    <>
      <Button onClick={() => answer("keep")}>Keep it</Button>
      <Button variant="danger" onClick={() => answer("replace")}>
        Replace it
      </Button>
    </>
  );
  return (
    <Dialog title="A proposal is already open" onClose={() => answer("keep")} actions={actions}>
      <p>Its changes have not been applied. Replacing it discards them.</p>
    </Dialog>
  );
}
