import { FileUp } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "../ui/Button.tsx";

const ImportCrew = lazy(() => import("../import/ImportCrew.tsx"));

export function ImportCrewButton(): ReactElement {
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

/** What brings a crew in, and sends a rota out. */
export function CrewExchange(): ReactElement {
  return (
    <div className="row crew-exchange">
      <ImportCrewButton />
    </div>
  );
}
