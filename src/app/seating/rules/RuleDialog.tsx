import { Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { ruleInWords } from "../../../audit/seating-rules/kinds.ts";
import { Venue } from "../../../audit/seating-rules/venue.ts";
import type { Command } from "../../../commands/dispatch.ts";
import { freshIds } from "../../../plan/fresh.ts";
import type { SeatingRule } from "../../../plan/people.ts";
import { unbroken } from "../../review/labels.ts";
import { edit, workspace } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { closePrompt, showPrompt } from "../../ui/prompt.ts";
import "../seating.css";
import { choicesOf } from "./choices.ts";
import { type Draft, draftOf, lackOf, ruleOf } from "./draft.ts";
import { RuleFields } from "./RuleFields.tsx";

export const editRule = (rule: SeatingRule): void => showPrompt(<RuleDialog start={draftOf(rule)} />);

export function addRule(guests: string[]): void {
  const id = freshIds(workspace.state.plan)("rule");
  showPrompt(<RuleDialog isNew start={draftOf({ id, type: "together", guests })} />);
}

function RuleDialog({ start, isNew }: { start: Draft; isNew?: boolean }): ReactElement {
  // The plan as the dialog found it, which has everything that the draft can name.
  const [venue] = useState(() => new Venue(workspace.state.plan));
  const choices = useMemo(() => choicesOf(venue), [venue]);
  const [draft, setDraft] = useState(start);
  const [tried, setTried] = useState(false);
  const [rule, lack] = [ruleOf(draft), lackOf(draft)];

  const finish = (command: Command, label: string): void => {
    if (edit([command], label).ok) closePrompt();
  };
  const submit = (): void => {
    if (lack) setTried(true);
    else if (isNew) finish({ type: "add-rules", rules: [rule] }, "Add a seating rule");
    else finish({ type: "update-rules", rules: [rule] }, "Change a seating rule");
  };
  const aside = (
    <>
      <p className="rule-sentence" role="status" data-tone={lack ? (tried ? "fail" : "advice") : undefined}>
        {lack ?? unbroken(`${ruleInWords(rule, venue)}.`)}
      </p>
      {!isNew && (
        <Button
          variant="danger"
          icon={Trash2}
          onClick={() => finish({ type: "remove-rules", ids: [rule.id] }, "Delete a seating rule")}
        >
          Delete
        </Button>
      )}
    </>
  );
  return (
    <FormDialog
      title={isNew ? "New seating rule" : "Seating rule"}
      action={isNew ? "Add rule" : "Save rule"}
      className="field-grid rule-form"
      aside={aside}
      onSubmit={submit}
      onClose={closePrompt}
    >
      <RuleFields
        draft={draft}
        choices={choices}
        units={venue.plan.units ?? "metric"}
        set={(fields) => setDraft((draft) => ({ ...draft, ...fields }))}
      />
    </FormDialog>
  );
}
