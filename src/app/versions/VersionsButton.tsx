import { History } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { IconButton } from "../ui/Button.tsx";

const VersionsDialog = lazy(() => import("./VersionsDialog.tsx"));

export function VersionsButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={History} label="Versions" onClick={() => setOpen(true)} />
      <Suspense>{open && <VersionsDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
