import { CircleCheck, CircleDashed, CircleX, Info, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import type { SeatingRule } from "../../../plan/people.ts";
import type { Standing } from "../../../seating/standings.ts";
import { unbroken } from "../../review/labels.ts";
import { editRule } from "./RuleDialog.tsx";

function lookOf({ state, rule }: Standing): { icon: LucideIcon; word: string; tone: string } {
  if (state === "met") return { icon: CircleCheck, word: "Met", tone: "pass" };
  if (state === "open") return { icon: CircleDashed, word: "Not all seated yet", tone: "advice" };
  return rule.weight
    ? { icon: Info, word: "Not met", tone: "advice" }
    : { icon: CircleX, word: "Broken", tone: "fail" };
}

/** A sentence is fit for an agent, so has no tag's value. The planner is shown those too. */
const groupsOf = (rule: SeatingRule): string[] =>
  rule.type === "away"
    ? [rule.group, rule.from].flatMap((side) => (Array.isArray(side) ? [] : `${side.by}: ${side.value}`))
    : [];

export function RuleRow({ standing }: { standing: Standing }): ReactElement {
  const { rule, sentence, fact } = standing;
  const { icon: Icon, word, tone } = lookOf(standing);
  const aside = [...groupsOf(rule), rule.weight && `Weight ${rule.weight}`, rule.note].filter(Boolean).join(" · ");
  return (
    <button type="button" className="remark" data-tone={tone} onClick={() => editRule(rule)}>
      <Icon role="img" aria-label={word} aria-hidden={false} />
      <span>
        {unbroken(sentence)}
        {fact && <span className="remark-note">{`${word}: ${fact}`}</span>}
        {aside && <span className="remark-note soft">{aside}</span>}
      </span>
    </button>
  );
}
