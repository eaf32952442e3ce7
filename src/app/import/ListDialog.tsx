import { CircleX, Users } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Choices } from "../../exchange/sheets/table.ts";
import { propose } from "../review/propose.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { ColumnChooser } from "./ColumnChooser.tsx";
import { Fold } from "./Fold.tsx";
import type { Outlook } from "./preview.ts";
import type { Previewed } from "./use-preview.ts";

export interface ListProps {
  source: File | string;
  onBack(): void;
  onClose(): void;
}

interface ListDialogProps<Field extends string> extends ListProps {
  preview: Previewed<Field, Outlook>;
  fields: Record<Field, string>;
  choices: Choices<Field>;
  onChoices(choices: Choices<Field>): void;
  /** What the person must do before the changes can be reviewed. */
  hindrance?: string;
  /** Goes above the columns. */
  decisions: ReactNode;
  children: ReactNode;
}

/** How a list of any kind was read and what it would change, for correction before it is proposed. */
export function ListDialog<Field extends string>(props: ListDialogProps<Field>): ReactElement {
  const { source, onBack, onClose, fields, choices, onChoices, hindrance } = props;
  const { layout, outlook, fault, revision, busy } = props.preview;
  const [proposing, setProposing] = useState(false);
  const review = async (): Promise<void> => {
    setProposing(true);
    if (outlook?.offer && (await propose(outlook.offer, revision))) onClose();
    setProposing(false);
  };
  const actions = (
    <>
      <Button onClick={onBack}>Back</Button>
      <Button variant="primary" disabled={busy || proposing || Boolean(hindrance) || !outlook?.offer} onClick={review}>
        Review changes
      </Button>
    </>
  );
  return (
    <Dialog
      title={typeof source === "string" ? "Import the pasted list" : `Import ${source.name}`}
      onClose={onClose}
      actions={actions}
      wide
    >
      <div className="stack import" aria-busy={busy}>
        <div role="status">
          {fault && <Notice tone="fail" icon={CircleX} title={fault} />}
          {outlook && (
            <Notice tone={hindrance ? "review" : "proposed"} icon={Users} title={outlook.summary}>
              <p>{hindrance ?? adviceOn(outlook)}</p>
            </Notice>
          )}
          {!fault && !outlook && <p className="soft">Reading the list…</p>}
        </div>
        {props.decisions}
        <Fold title="To check" entries={outlook?.remarks ?? []} open>
          {(remark) => remark}
        </Fold>
        {layout && <ColumnChooser layout={layout} fields={fields} choices={choices} onChange={onChoices} />}
        <Fold title="Skipped" entries={outlook?.skipped ?? []} open>
          {({ what, reason }) => (
            <>
              {what} <span className="soft">{reason}</span>
            </>
          )}
        </Fold>
        {props.children}
      </div>
    </Dialog>
  );
}

const adviceOn = ({ offer }: Outlook): string =>
  offer ? "Check the columns below. Nothing changes until you approve." : "The plan already agrees with this list.";
