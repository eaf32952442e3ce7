import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { withChosenFile } from "./chosen-file.ts";
import "./file-button.css";

interface FileButtonProps {
  icon: LucideIcon;
  label: string;
  /** The kinds of file to offer. By default, JSON. */
  accept?: string;
  onFile(file: File): void;
}

/** A file input that looks like a `Button`. */
export function FileButton({
  icon: Icon,
  label,
  accept = ".json,application/json",
  onFile,
}: FileButtonProps): ReactElement {
  return (
    <label className="button button-plain file-button">
      <Icon aria-hidden />
      {label}
      <input type="file" className="unseen" accept={accept} onChange={withChosenFile(onFile)} />
    </label>
  );
}
