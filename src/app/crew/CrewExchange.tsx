import { FileUp, Megaphone } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { useDialog } from "../ui/use-dialog.tsx";

const ImportCrew = lazy(() => import("../import/ImportCrew.tsx"));
const PublishDialog = lazy(() => import("../publish/PublishDialog.tsx"));

function ImportCrewButton(): ReactElement {
  const [open, dialog] = useDialog((close) => <ImportCrew onClose={close} />);
  return (
    <>
      <Button icon={FileUp} onClick={open}>
        Import staff
      </Button>
      {dialog}
    </>
  );
}

function PublishButton(): ReactElement | undefined {
  const hasRota = useApp(({ plan }) => Boolean(plan.shifts?.length && plan.workers?.length));
  const [open, dialog] = useDialog((close) => <PublishDialog onClose={close} />);
  if (!hasRota) return undefined;
  return (
    <>
      <Button icon={Megaphone} onClick={open}>
        Publish
      </Button>
      {dialog}
    </>
  );
}

/** What brings a crew in, and sends a rota out. */
export function CrewExchange(): ReactElement {
  return (
    <div className="row">
      <ImportCrewButton />
      <PublishButton />
    </div>
  );
}
