import { CircleX, Users } from "lucide-react";
import { type ReactElement, useState } from "react";
import { counted } from "../../audit/words.ts";
import { GUEST_FIELDS, type GuestField } from "../../exchange/guests/fields.ts";
import type { UpdateOptions } from "../../exchange/guests/update.ts";
import type { Choices } from "../../exchange/sheets/table.ts";
import type { Guest } from "../../plan/people.ts";
import { propose } from "../review/propose.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { CheckField } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { ColumnChooser } from "./ColumnChooser.tsx";
import { Fold } from "./Fold.tsx";
import type { Outlook } from "./jobs.ts";
import { Questions } from "./Questions.tsx";
import { usePreview } from "./use-preview.ts";

interface GuestListDialogProps {
  source: File | string;
  onBack(): void;
  onClose(): void;
}

/** How a list was read and what it would change, for correction before it is proposed. */
export function GuestListDialog({ source, onBack, onClose }: GuestListDialogProps): ReactElement {
  const [choices, setChoices] = useState<Choices<GuestField>>({});
  const [options, setOptions] = useState<UpdateOptions>({});
  const [proposing, setProposing] = useState(false);
  const { layout, outlook, fault, revision, busy } = usePreview({ source, choices, options });
  const open = outlook?.questions.filter(({ answer }) => !answer).length ?? 0;

  const review = async (): Promise<void> => {
    setProposing(true);
    if (outlook?.offer && (await propose(outlook.offer, revision))) onClose();
    setProposing(false);
  };
  const correct = (corrected: Choices<GuestField>): void => {
    setChoices(corrected);
    // Other columns make other matches, which the old answers were not about.
    setOptions({ missing: options.missing });
  };
  const actions = (
    <>
      <Button onClick={onBack}>Back</Button>
      <Button variant="primary" disabled={busy || proposing || open > 0 || !outlook?.offer} onClick={review}>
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
            <Notice tone={open > 0 ? "review" : "proposed"} icon={Users} title={outlook.summary}>
              <p>{adviceOn(outlook, open)}</p>
            </Notice>
          )}
          {!fault && !outlook && <p className="soft">Reading the list…</p>}
        </div>
        {outlook && <Decisions outlook={outlook} options={options} onChange={setOptions} />}
        {layout && <ColumnChooser layout={layout} fields={GUEST_FIELDS} choices={choices} onChange={correct} />}
        {outlook && (
          <>
            <Fold title="Skipped" entries={outlook.skipped} open>
              {({ what, reason }) => (
                <>
                  {what} <span className="soft">{reason}</span>
                </>
              )}
            </Fold>
            <Fold title="New guests" entries={outlook.added} open>
              {(guest) => (
                <>
                  {guest.name} <span className="soft">{particularsOf(guest)}</span>
                </>
              )}
            </Fold>
          </>
        )}
      </div>
    </Dialog>
  );
}

function adviceOn({ offer }: Outlook, open: number): string {
  if (open > 0) return `Answer ${counted(open, "question")} to go on.`;
  return offer
    ? "Check the columns below. Nothing changes until you approve."
    : "The plan already agrees with this list.";
}

const particularsOf = ({ party, rsvp, meal, diet = [], wheelchair, needs = [] }: Guest): string =>
  [party && `party: ${party}`, rsvp ?? "no reply", meal, ...diet, wheelchair && "wheelchair", ...needs]
    .filter(Boolean)
    .join(" · ");

interface DecisionsProps {
  outlook: Outlook;
  options: UpdateOptions;
  onChange(options: UpdateOptions): void;
}

function Decisions({ outlook: { questions, missing, remarks }, options, onChange }: DecisionsProps): ReactElement {
  return (
    <>
      <Questions
        questions={questions}
        answers={options.answers ?? {}}
        onChange={(answers) => onChange({ ...options, answers })}
      />
      {missing.count > 0 && (
        <CheckField
          label={`Take out ${counted(missing.count, "imported guest")} not on this list`}
          checked={(options.missing ?? missing.action) === "remove"}
          onChange={({ target }) => onChange({ ...options, missing: target.checked ? "remove" : "keep" })}
        />
      )}
      <Fold title="To check" entries={remarks} open>
        {(remark) => remark}
      </Fold>
    </>
  );
}
