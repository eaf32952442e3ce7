import { Printer } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { IconButton } from "../ui/Button.tsx";
import { useDialog } from "../ui/use-dialog.tsx";

const ExportDialog = lazy(() => import("./ExportDialog.tsx"));

export function ExportButton(): ReactElement {
  const [open, dialog] = useDialog((close) => <ExportDialog onClose={close} />);
  return (
    <>
      <IconButton icon={Printer} label="Print and export" onClick={open} />
      {dialog}
    </>
  );
}
