import { type ReactElement, useMemo, useState } from "react";
import { isPublished } from "../../receipts/receipt.ts";
import { useApp } from "../store.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Handouts } from "./Handouts.tsx";
import { PublishForm } from "./PublishForm.tsx";
import "./publish.css";

export default function PublishDialog({ onClose }: { onClose(): void }): ReactElement {
  const receipts = useApp((state) => state.receipts);
  const publications = useMemo(() => receipts.filter(isPublished), [receipts]);
  /** How many publications there were, up to the one that is shown. */
  const [shown, setShown] = useState<number>();
  return (
    <Dialog title={shown ? "Published rota" : "Publish the rota"} onClose={onClose} wide>
      {shown ? (
        <Handouts publications={publications} shown={shown} onShow={setShown} />
      ) : (
        <PublishForm publications={publications} onShow={setShown} />
      )}
    </Dialog>
  );
}
