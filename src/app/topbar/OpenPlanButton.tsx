import { FolderOpen } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { openPlanFile } from "../storage/open-plan.ts";
import { IconButton } from "../ui/Button.tsx";
import { withChosenFile } from "../ui/chosen-file.ts";

export function OpenPlanButton(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        className="unseen"
        type="file"
        accept=".json"
        aria-label="Open plan"
        tabIndex={-1}
        onChange={withChosenFile(openPlanFile)}
      />
      <IconButton icon={FolderOpen} label="Open a file" onClick={() => input.current?.click()} />
    </>
  );
}
