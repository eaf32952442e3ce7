import { FolderOpen } from "lucide-react";
import { type ChangeEvent, type ReactElement, useRef } from "react";
import { openPlanFile } from "../storage/open-plan.ts";
import { IconButton } from "../ui/Button.tsx";

function openChosen({ target }: ChangeEvent<HTMLInputElement>): void {
  const file = target.files?.[0];
  // Otherwise choosing the same file again would not count as a change.
  target.value = "";
  if (file) openPlanFile(file);
}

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
        onChange={openChosen}
      />
      <IconButton icon={FolderOpen} label="Open a file" onClick={() => input.current?.click()} />
    </>
  );
}
