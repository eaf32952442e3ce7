import { Printer } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { IconButton } from "../ui/Button.tsx";

const ExportDialog = lazy(() => import("./ExportDialog.tsx"));

export function ExportButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Printer} label="Print and export" onClick={() => setOpen(true)} />
      <Suspense>{open && <ExportDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
