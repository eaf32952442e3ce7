import { Download, TriangleAlert } from "lucide-react";
import { type ReactElement, useState } from "react";
import { counted } from "../../audit/words.ts";
import { EXPORT_KINDS, type ExportKind } from "../../exchange/export/kinds.ts";
import type { ExportOptions } from "../../exchange/export/options.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/Notice.tsx";
import { Choices } from "./Choices.tsx";
import { Preview } from "./Preview.tsx";
import { useExport } from "./use-export.ts";
import "./export.css";

const GROUPS: Record<string, ExportKind[]> = {
  "The room": ["plan-pdf", "set-up", "changes", "certificate"],
  "The guests": ["kitchen", "guests-a-z", "guests-by-table", "place-cards", "table-numbers"],
  "The crew": ["rota-pdf"],
  "Other programs": ["plan-png", "plan-svg", "plan-dxf", "markdown", "guests-csv", "guests-xlsx"],
};

function Kinds({ chosen, onChoose }: { chosen: ExportKind; onChoose(kind: ExportKind): void }): ReactElement {
  const hasShifts = useApp(({ plan }) => Boolean(plan.shifts?.length));
  const groups = Object.entries(GROUPS).filter(([, kinds]) => hasShifts || !kinds.includes("rota-pdf"));
  return (
    <div className="export-kinds">
      {groups.map(([title, kinds]) => (
        <fieldset key={title}>
          <legend className="caption">{title}</legend>
          {kinds.map((kind) => (
            <label key={kind}>
              <input type="radio" name="export-kind" checked={kind === chosen} onChange={() => onChoose(kind)} />
              {EXPORT_KINDS[kind].title} <span className="soft">{EXPORT_KINDS[kind].format.toUpperCase()}</span>
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

interface ExportDialogProps {
  onClose(): void;
  first?: ExportKind;
}

export default function ExportDialog({ onClose, first = "plan-pdf" }: ExportDialogProps): ReactElement {
  const [kind, setKind] = useState(first);
  const [choices, setChoices] = useState<ExportOptions>({});
  const isProposing = useApp(({ proposal }) => proposal !== undefined);
  const { value: file, error } = useExport(kind, choices);
  const { about, format } = EXPORT_KINDS[kind];
  const facts = file
    ? [file.pages && counted(file.pages, "page"), file.standing]
    : [error ? "Not made" : "Making the file…"];
  const actions = (
    <>
      <p className="export-status" role="status" data-tone={file?.draft ? "review" : "advice"}>
        {facts.filter(Boolean).join(" · ") || "Ready"}
      </p>
      <Button
        variant="primary"
        icon={Download}
        aria-disabled={!file}
        onClick={() => file && download(file.fileName, file.bytes, file.mediaType)}
      >
        Download {format.toUpperCase()}
      </Button>
    </>
  );
  return (
    <Dialog title="Print and export" wide onClose={onClose} actions={actions}>
      <div className="export">
        <Kinds chosen={kind} onChoose={setKind} />
        <div className="stack export-detail">
          <p className="soft">
            {about} {isProposing && "The open proposal is not in it."}
          </p>
          <Choices kind={kind} choices={choices} onChange={(change) => setChoices({ ...choices, ...change })} />
          {file?.remarks.map((remark) => (
            <Notice key={remark} tone="review" icon={TriangleAlert} title={remark} />
          ))}
          <Preview file={file} refusal={error?.message} />
        </div>
      </div>
    </Dialog>
  );
}
