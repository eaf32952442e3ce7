import type { ReactElement } from "react";
import type { GuestUpdate } from "../../../commands/guests.ts";
import type { Guest } from "../../../plan/people.ts";
import { CheckField, SelectField } from "../../ui/Field.tsx";
import { DraftField, type Reading } from "../../ui/fields/DraftField.tsx";
import { updateGuests } from "../actions.ts";
import { MEAL, PARTY } from "../facets.ts";
import { NO_REPLY, REPLIES } from "../words.ts";
import { NotesField } from "./NotesField.tsx";
import { Tags } from "./Tags.tsx";
import { WordsField } from "./WordsField.tsx";

const readName = (text: string): Reading<string> =>
  text.trim() ? { ok: true, value: text.trim() } : { ok: false, message: "A guest needs a name." };

function entriesIn(text: string | null): string[] | null {
  const entries = new Set((text ?? "").split(/[,;]/).flatMap((entry) => entry.trim() || []));
  return entries.size > 0 ? [...entries] : null;
}

/** What is one person's own, such as an allergy, is never set for several at once. */
export function Particulars({ guests }: { guests: Guest[] }): ReactElement {
  const only = guests.length === 1 ? guests[0] : undefined;
  const set = (fields: Omit<GuestUpdate, "id">): void => updateGuests(guests, () => fields);
  const replies = new Set(guests.map(({ rsvp }) => rsvp ?? ""));
  return (
    <fieldset className="field-grid" aria-label="About them">
      {only && (
        <div className="stack wide">
          <CheckField
            label="Uses a wheelchair"
            checked={Boolean(only.wheelchair)}
            onChange={(event) => set({ wheelchair: event.target.checked || null })}
          />
          <DraftField label="Name" value={only.name} show={String} read={readName} onCommit={(name) => set({ name })} />
        </div>
      )}
      <WordsField
        label="Party"
        facet={PARTY}
        values={guests.map(({ party }) => party)}
        onCommit={(party) => set({ party })}
      />
      <SelectField
        label="Reply"
        value={replies.size > 1 ? "mixed" : [...replies][0]}
        onChange={(event) => set({ rsvp: (event.target.value as Guest["rsvp"]) || null })}
      >
        {replies.size > 1 && (
          <option value="mixed" disabled>
            Mixed
          </option>
        )}
        {Object.entries({ "": NO_REPLY, ...REPLIES }).map(([reply, label]) => (
          <option key={reply} value={reply}>
            {label}
          </option>
        ))}
      </SelectField>
      <WordsField
        label="Meal"
        facet={MEAL}
        values={guests.map(({ meal }) => meal)}
        onCommit={(meal) => set({ meal })}
      />
      {only && (
        <>
          <WordsField label="Email" values={[only.email]} onCommit={(email) => set({ email })} />
          <div className="stack wide">
            <WordsField
              label="Diets and allergies"
              placeholder="With commas between them"
              values={[only.diet?.join(", ")]}
              onCommit={(text) => set({ diet: entriesIn(text) })}
            />
            <WordsField
              label="Needs"
              placeholder="Such as a high chair"
              values={[only.needs?.join(", ")]}
              onCommit={(text) => set({ needs: entriesIn(text) })}
            />
          </div>
          <NotesField value={only.notes} onCommit={(notes) => set({ notes })} />
        </>
      )}
      <Tags guests={guests} />
    </fieldset>
  );
}
