import { ListChecks, Plus } from "lucide-react";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import { guestsNamedBy } from "../../../plan/people.ts";
import { indexById, type Plan } from "../../../plan/plan.ts";
import type { Standing } from "../../../seating/standings.ts";
import { matches } from "../../editor/words.ts";
import { useChosenGuests } from "../../guests/chosen.ts";
import { RemarkList } from "../../review/RemarkList.tsx";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { SearchField } from "../../ui/fields/SearchField.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { runJob } from "../../worker/job.ts";
import { addRule, editRule } from "./RuleDialog.tsx";
import { RuleRow } from "./RuleRow.tsx";

/** Broken rules first, hard before preferred. Households, which are many and alike, go last. */
function rank({ rule, state }: Standing): number {
  if (state === "broken") return rule.weight ? 1 : 0;
  return rule.type === "together" && !rule.weight && !rule.note ? 3 : 2;
}

/** A sentence names only the first few of its guests, so all their names are searched. */
function found(standings: Standing[], search: string, plan: Plan): Standing[] {
  if (!search) return standings;
  const guests = indexById(plan.guests);
  return standings.filter(({ rule, sentence, state }) => {
    const names = guestsNamedBy(rule).map((id) => guests.get(id)?.name);
    return matches([sentence, rule.note, state, ...names].join(" "), search);
  });
}

/** One guest is mostly still chosen from an earlier edit, and would slip into a rule about others. */
function addRuleForChosen(): void {
  const { ids } = useChosenGuests.getState();
  addRule(ids.length > 1 ? ids : []);
}

export function Rules(): ReactElement {
  const plan = useApp((state) => state.plan);
  const [search, setSearch] = useState("");
  const { last, error, busy } = useAnswer(useCallback(() => runJob("standings", plan), [plan]));
  const standings = useMemo(() => last?.toSorted((a, b) => rank(a) - rank(b)) ?? [], [last]);
  const shown = useMemo(() => found(standings, search, plan), [standings, search, plan]);
  const broken = standings.filter(({ state }) => state === "broken");
  return (
    <>
      <div className="rules-head">
        <h2>Rules</h2>
        {broken.length > 0 && (
          <span className="badge" data-tone={broken[0].rule.weight ? "advice" : "fail"}>
            {broken.length} broken
          </span>
        )}
        <Button icon={Plus} onClick={addRuleForChosen}>
          New rule
        </Button>
      </div>
      {plan.rules?.length ? (
        <>
          <SearchField
            label="Search rules"
            value={search}
            onChange={setSearch}
            onEnter={() => shown[0] && editRule(shown[0].rule)}
          />
          {error && <p className="rules-note soft">The rules could not be checked: {error.message}.</p>}
          {search && shown.length === 0 && <p className="rules-note soft">No rule matches.</p>}
          <RemarkList label="Seating rules" count={shown.length} outdated={busy}>
            {(index) => <RuleRow standing={shown[index]} />}
          </RemarkList>
        </>
      ) : (
        <EmptyState icon={ListChecks} title="No rules yet">
          Say who sits together, who stays apart, and who should be near the stage or an exit.
        </EmptyState>
      )}
    </>
  );
}
