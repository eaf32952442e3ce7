import { Printer } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { BarButton } from "../topbar/BarButton.tsx";
import { useDialog } from "../ui/use-dialog.tsx";

const ExportDialog = lazy(() => import("./ExportDialog.tsx"));

export function ExportButton(): ReactElement {
  const [open, dialog] = useDialog((close) => <ExportDialog onClose={close} />);
  return (
    <>
      <BarButton icon={Printer} aria-label="Print and export" onClick={open}>
        Print
      </BarButton>
      {dialog}
    </>
  );
}
