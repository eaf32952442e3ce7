import type { ReactElement } from "react";
import type { Audiences } from "../../exchange/rota/audience.ts";
import type { Plan } from "../../plan/plan.ts";
import { Button } from "../ui/Button.tsx";
import { CheckField } from "../ui/Field.tsx";

const AUDIENCE_NAMES: Record<keyof Audiences, string> = {
  affected: "Not yet told",
  working: "All with shifts",
  everyone: "Everyone",
};

interface RecipientsProps {
  plan: Plan;
  audiences: Audiences;
  /** The words of the `to` field, or else the ids that the person ticked. */
  asked: string | string[];
  to: string[];
  onChange(asked: string | string[]): void;
}

/** An agent fills one field of words. The boxes have no names, which keeps the crew's out of the tool's schema. */
export function Recipients({ plan: { workers = [] }, audiences, asked, to, onChange }: RecipientsProps): ReactElement {
  const chosen = new Set(to);
  return (
    <fieldset className="publish-recipients">
      <legend>
        Who gets it · {to.length} of {workers.length}
      </legend>
      <input
        hidden
        name="to"
        value={typeof asked === "string" ? asked : ""}
        onChange={({ target }) => onChange(target.value)}
        toolparamdescription='"affected" (whose shifts are news to them; the default), "working", "everyone", or ids from get_rota with commas between.'
      />
      <div className="row">
        {Object.entries(AUDIENCE_NAMES).map(([audience, words]) => (
          <Button key={audience} aria-pressed={asked === audience} onClick={() => onChange(audience)}>
            {words} · {audiences[audience as keyof Audiences].length}
          </Button>
        ))}
        <Button onClick={() => onChange([])}>Nobody</Button>
      </div>
      <div className="publish-people">
        {workers.map(({ id, name }) => (
          <CheckField
            key={id}
            label={name || id}
            checked={chosen.has(id)}
            onChange={({ target }) => onChange(target.checked ? [...to, id] : to.filter((other) => other !== id))}
          />
        ))}
      </div>
    </fieldset>
  );
}
