import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { withChosenFile } from "../ui/chosen-file.ts";
import "./file-button.css";

interface FileButtonProps {
  icon: LucideIcon;
  label: string;
  onFile(file: File): void;
}

/** A file input for JSON that looks like a `Button`. */
export function FileButton({ icon: Icon, label, onFile }: FileButtonProps): ReactElement {
  return (
    <label className="button button-plain file-button">
      <Icon aria-hidden />
      {label}
      <input type="file" className="unseen" accept=".json,application/json" onChange={withChosenFile(onFile)} />
    </label>
  );
}
