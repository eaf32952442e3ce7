import { FileUp, Megaphone } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";

const ImportCrew = lazy(() => import("../import/ImportCrew.tsx"));
const PublishDialog = lazy(() => import("../publish/PublishDialog.tsx"));

function ImportCrewButton(): ReactElement {
  const [importing, setImporting] = useState(false);
  return (
    <>
      <Button icon={FileUp} onClick={() => setImporting(true)}>
        Import staff
      </Button>
      <Suspense>{importing && <ImportCrew onClose={() => setImporting(false)} />}</Suspense>
    </>
  );
}

function PublishButton(): ReactElement | undefined {
  const hasRota = useApp(({ plan }) => Boolean(plan.shifts?.length && plan.workers?.length));
  const [publishing, setPublishing] = useState(false);
  if (!hasRota) return undefined;
  return (
    <>
      <Button icon={Megaphone} onClick={() => setPublishing(true)}>
        Publish
      </Button>
      <Suspense>{publishing && <PublishDialog onClose={() => setPublishing(false)} />}</Suspense>
    </>
  );
}

/** What brings a crew in, and sends a rota out. */
export function CrewExchange(): ReactElement {
  return (
    <div className="row crew-exchange">
      <ImportCrewButton />
      <PublishButton />
    </div>
  );
}
