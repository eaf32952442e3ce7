import type { Finding } from "../audit/report.ts";
import { formatLength } from "../geometry/length.ts";
import { nameOf } from "../plan/item.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { listed } from "../workspace/words.ts";
import { clipped, fitting } from "./budget.ts";

export interface Abridged extends Omit<Finding, "id" | "span" | "source"> {
  /** How many ids were left out of `items` and `affects`. */
  more?: number;
}

const ID_ROOM = 120;

/**
 * Retells a plan's findings for somebody's model. A finding about the floor concerns a guest only because they use a
 * wheelchair, and that is their own business: it names their table instead.
 */
export function anonymiser(plan: Plan): (finding: Finding) => Finding {
  const [things, guests] = [indexById(plan.items), indexById(plan.guests)];
  const names = (ids: string[]): string =>
    listed(
      ids.map((id) => {
        const item = things.get(id);
        return item ? nameOf(item) : "the room's wall";
      }),
      3,
    );

  return (finding) => {
    const { rule, items, measured, required } = finding;
    if (rule === "seating" || !finding.affects.some((id) => guests.has(id))) return finding;
    const affects = [...new Set(finding.affects.map((id) => guests.get(id)?.table ?? id))];
    const cause = items.length > 0 ? ` because of ${names(items)}` : "";
    const size =
      measured === undefined || required === undefined
        ? ""
        : `: ${formatLength(measured, plan.units)}, needs ${formatLength(required, plan.units)}`;
    return { ...finding, affects, message: `A wheelchair cannot get to ${names(affects)}${cause}${size}.` };
  };
}

export function abridged({ id: _id, span: _span, source: _source, ...finding }: Finding): Abridged {
  const [items, affects] = [fitting(finding.items, ID_ROOM), fitting(finding.affects, ID_ROOM)];
  const more = finding.items.length + finding.affects.length - items.length - affects.length;
  return { ...finding, message: clipped(finding.message, 240), items, affects, ...(more > 0 && { more }) };
}
