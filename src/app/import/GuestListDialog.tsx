import { type ReactElement, useState } from "react";
import { counted } from "../../audit/words.ts";
import { GUEST_FIELDS, type GuestField } from "../../exchange/guests/fields.ts";
import type { UpdateOptions } from "../../exchange/guests/update.ts";
import type { Choices } from "../../exchange/sheets/table.ts";
import type { Guest } from "../../plan/people.ts";
import { CheckField } from "../ui/Field.tsx";
import { runJob } from "../worker/job.ts";
import { Fold } from "./Fold.tsx";
import type { GuestOutlook } from "./guest-jobs.ts";
import { ListDialog, type ListProps } from "./ListDialog.tsx";
import { Questions } from "./Questions.tsx";
import { type Reader, useListPreview } from "./use-preview.ts";

const read: Reader<GuestField, UpdateOptions, GuestOutlook> = (request, signal) =>
  runJob("previewGuestList", request, { signal });

export function GuestListDialog(props: ListProps): ReactElement {
  const [choices, setChoices] = useState<Choices<GuestField>>({});
  const [options, setOptions] = useState<UpdateOptions>({});
  const preview = useListPreview(read, { source: props.source, choices, options });
  const { outlook } = preview;
  const open = outlook?.questions.filter(({ answer }) => !answer).length ?? 0;
  const correct = (corrected: Choices<GuestField>): void => {
    setChoices(corrected);
    // Other columns make other matches, which the old answers were not about.
    setOptions({ missing: options.missing });
  };
  return (
    <ListDialog
      {...props}
      preview={preview}
      fields={GUEST_FIELDS}
      choices={choices}
      onChoices={correct}
      hindrance={open > 0 ? `Answer ${counted(open, "question")} to go on.` : undefined}
      decisions={outlook && <Decisions outlook={outlook} options={options} onChange={setOptions} />}
    >
      <Fold title="New guests" entries={outlook?.added ?? []} open>
        {(guest) => (
          <>
            {guest.name} <span className="soft">{particularsOf(guest)}</span>
          </>
        )}
      </Fold>
    </ListDialog>
  );
}

const particularsOf = ({ party, rsvp, meal, diet = [], wheelchair, needs = [] }: Guest): string =>
  [party && `party: ${party}`, rsvp ?? "no reply", meal, ...diet, wheelchair && "wheelchair", ...needs]
    .filter(Boolean)
    .join(" · ");

interface DecisionsProps {
  outlook: GuestOutlook;
  options: UpdateOptions;
  onChange(options: UpdateOptions): void;
}

function Decisions({ outlook: { questions, missing }, options, onChange }: DecisionsProps): ReactElement {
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
    </>
  );
}
