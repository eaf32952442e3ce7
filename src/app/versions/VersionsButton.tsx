import { History } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { IconButton } from "../ui/Button.tsx";
import { useDialog } from "../ui/use-dialog.tsx";

const VersionsDialog = lazy(() => import("./VersionsDialog.tsx"));

export function VersionsButton(): ReactElement {
  const [open, dialog] = useDialog((close) => <VersionsDialog onClose={close} />);
  return (
    <>
      <IconButton icon={History} label="Versions" onClick={open} />
      {dialog}
    </>
  );
}
