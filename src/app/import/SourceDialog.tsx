import { FileUp } from "lucide-react";
import { type DragEvent, type ReactElement, useId, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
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
  const id = useId();
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    onSource(file);
  };
  const next = (
    <Button variant="primary" disabled={!text.trim()} onClick={() => onSource(text)}>
      Continue
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={next}>
      <section className="stack" aria-label="The list" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <div className="import-drop">
          <FileButton icon={FileUp} label="Choose a file" accept=".csv,.tsv,.txt,.xlsx" onFile={onSource} />
          <p className="soft">{hint}</p>
        </div>
        <div className="field">
          <label htmlFor={id}>Or paste names, or cells from a spreadsheet</label>
          <textarea
            id={id}
            className="input import-paste"
            wrap="off"
            spellCheck={false}
            placeholder={example}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </div>
      </section>
    </Dialog>
  );
}
