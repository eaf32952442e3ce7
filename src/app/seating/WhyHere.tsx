import { ChevronRight } from "lucide-react";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import { nameOf } from "../../plan/item.ts";
import { type Guest, needsSeat } from "../../plan/people.ts";
import { itemsOf } from "../../plan/plan.ts";
import type { Explanation, Reason } from "../../seating/explain.ts";
import { itemsInOrder } from "../editor/objects/list.ts";
import { LEVELS, unbroken } from "../review/labels.ts";
import { useApp } from "../store.ts";
import { SelectField } from "../ui/Field.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { runJob } from "../worker/job.ts";
import "./seating.css";

/** "Why is Rose here?" and "Why not table 4?", worked out only once they are asked. */
export function WhyHere({ guest }: { guest: Guest }): ReactElement | undefined {
  const [open, setOpen] = useState(false);
  if (!needsSeat(guest)) return undefined;
  return (
    <div>
      <button type="button" className="inspector-fold why-fold" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight aria-hidden />
        <span>{guest.table ? `Why is ${guest.name} here?` : `Where could ${guest.name} sit?`}</span>
      </button>
      {open && <Questions key={guest.id} guest={guest} />}
    </div>
  );
}

function Questions({ guest }: { guest: Guest }): ReactElement {
  const plan = useApp((state) => state.plan);
  const [chosen, choose] = useState("");
  const tables = useMemo(
    () =>
      itemsInOrder(
        itemsOf(plan, "table").filter(({ seats }) => seats),
        "",
      ),
    [plan],
  );
  const others = tables.filter(({ id }) => id !== guest.table);
  const table = others.find(({ id }) => id === chosen)?.id;
  return (
    <div className="stack">
      {guest.table && <Explained guest={guest.id} />}
      <SelectField label="Why not another table?" value={table ?? ""} onChange={({ target }) => choose(target.value)}>
        <option value="">Choose a table</option>
        {others.map((other) => (
          <option key={other.id} value={other.id}>
            {nameOf(other)}
          </option>
        ))}
      </SelectField>
      <div aria-live="polite">{table && <Explained guest={guest.id} table={table} />}</div>
    </div>
  );
}

const levelOf = ({ met, kind }: Reason): keyof typeof LEVELS =>
  met ? "pass" : kind === "preference" ? "advice" : "fail";

function Explained({ guest, table }: { guest: string; table?: string }): ReactElement {
  const plan = useApp((state) => state.plan);
  const ask = useCallback((): Promise<Explanation> => runJob("why", { plan, guest, table }), [plan, guest, table]);
  const { last: value, error, busy } = useAnswer(ask);
  if (!value) return <p className="soft">{error ? `That could not be worked out: ${error.message}` : "Checking…"}</p>;
  return (
    <div className="explanation" aria-busy={busy}>
      <p>{value.summary}</p>
      <ul>
        {value.reasons.map((reason) => {
          const { icon: Icon } = LEVELS[levelOf(reason)];
          return (
            <li key={`${reason.kind} ${reason.id}`} className="remark" data-tone={levelOf(reason)}>
              <Icon role="img" aria-label={reason.met ? "Met" : "Not met"} aria-hidden={false} />
              {unbroken(reason.message)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
