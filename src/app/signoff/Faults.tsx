import { type FormEvent, type ReactElement, useRef, useState } from "react";
import type { Finding } from "../../audit/report.ts";
import { titleOf } from "../../audit/titles.ts";
import { formatLength } from "../../geometry/length.ts";
import type { Plan } from "../../plan/plan.ts";
import { accept, type Fault } from "../../receipts/exceptions.ts";
import { MOST_WORDS, type Part } from "../../receipts/receipt.ts";
import type { Acceptance } from "../../receipts/signing.ts";
import { LEVELS, unbroken } from "../review/labels.ts";
import { announce, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { NOT_BLANK, TextField } from "../ui/Field.tsx";
import { useSigner } from "./draft.ts";
import { Few } from "./Few.tsx";

/** Replaces what was said of one finding. */
function setAcceptance(part: Part, { id }: Finding, acceptance?: Acceptance): void {
  const others = workspace.state.signing.acceptances.filter((each) => each.part !== part || each.finding.id !== id);
  workspace.setAcceptances(acceptance ? [...others, acceptance] : others);
  announce(acceptance ? "Accepted as an exception." : "The exception is withdrawn.");
}

/** The findings that stand between a part and its signature. There is no way to accept them all at once. */
export const Faults = ({ faults, ...of }: { plan: Plan; part: Part; faults: Fault[] }): ReactElement => (
  <Few label="Findings to fix or accept" of={faults}>
    {(fault) => <FaultRow key={fault.finding.id} {...of} {...fault} />}
  </Few>
);

function FaultRow({ plan, part, finding, acceptance, lapsed }: { plan: Plan; part: Part } & Fault): ReactElement {
  const [asking, setAsking] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const { icon: Icon, word } = LEVELS[finding.level];
  const onAccept = (by: string, reason: string): void => {
    setAcceptance(part, finding, accept(plan, part, finding, by, reason));
    setAsking(false);
    toggle.current?.focus();
  };
  const then = part === "layout" ? lapsed?.finding.measured : undefined;
  return (
    <li className="fault" data-tone={finding.level} aria-label={titleOf(finding.rule)}>
      <div className="remark">
        <Icon role="img" aria-label={word} aria-hidden={false} />
        <div>
          <strong className="remark-title">{titleOf(finding.rule)}</strong>
          {unbroken(finding.message)}
          {acceptance && (
            <p className="fault-word" data-tone="review">
              <strong>Accepted by {acceptance.by}:</strong> {acceptance.reason}
            </p>
          )}
          {lapsed && (
            <p className="fault-word">
              <strong>The exception has lapsed.</strong> {lapsed.by} accepted this
              {then !== undefined ? ` at ${formatLength(then, plan.units)}` : " as it was"}, and it has changed since.
            </p>
          )}
        </div>
      </div>
      <Button ref={toggle} onClick={() => (acceptance ? setAcceptance(part, finding) : setAsking(!asking))}>
        {acceptance ? "Withdraw" : asking ? "Cancel" : "Accept…"}
      </Button>
      {asking && <AcceptForm onAccept={onAccept} />}
    </li>
  );
}

/** Not a tool: an agent has no say in an exception. */
function AcceptForm({ onAccept }: { onAccept(by: string, reason: string): void }): ReactElement {
  const [name] = useState(() => useSigner.getState().name || workspace.state.signing.acceptances.at(-1)?.by);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    onAccept(String(fields.get("by")).trim(), String(fields.get("reason")).trim());
  };
  return (
    <form className="fault-form" onSubmit={submit}>
      <TextField
        label="Accepted by"
        name="by"
        defaultValue={name}
        autoFocus={!name}
        maxLength={MOST_WORDS.name}
        {...NOT_BLANK}
      />
      <TextField label="Reason" name="reason" autoFocus={Boolean(name)} maxLength={MOST_WORDS.reason} {...NOT_BLANK} />
      <Button type="submit">Accept this finding</Button>
    </form>
  );
}
