import { FileUp } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { withDroppedFile } from "../ui/chosen-file.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { TextAreaField } from "../ui/Field.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import "./import.css";

interface SourceDialogProps {
  title: string;
  /** Says what kinds of list will do. */
  hint: string;
  example: string;
  /** What was pasted before, if the person has come back. */
  text?: string;
  onSource(source: File | string): void;
  onClose(): void;
}

/** Asks for a list of any kind: a file, chosen or dropped, or pasted text. */
export function SourceDialog({
  title,
  hint,
  example,
  text: pasted = "",
  onSource,
  onClose,
}: SourceDialogProps): ReactElement {
  const [text, setText] = useState(pasted);

  const next = (
    <Button variant="primary" disabled={!text.trim()} onClick={() => onSource(text)}>
      Continue
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={next}>
      <section className="stack" aria-label="The list" {...withDroppedFile(onSource)}>
        <div className="import-drop">
          <FileButton icon={FileUp} label="Choose a file" accept=".csv,.tsv,.txt,.xlsx" onFile={onSource} />
          <p className="soft">{hint}</p>
        </div>
        <TextAreaField
          label="Or paste names, or cells from a spreadsheet"
          className="input import-paste"
          wrap="off"
          spellCheck={false}
          placeholder={example}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </section>
    </Dialog>
  );
}
