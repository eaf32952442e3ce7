import type { Finding } from "../audit/report.ts";
import { clipped } from "../plan/clipped.ts";
import { fitting } from "./budget.ts";

export interface Abridged extends Omit<Finding, "id" | "span" | "source"> {
  /** Unless it is very long. */
  id?: string;
  /** How many ids were left out of `items` and `affects`. */
  more?: number;
}

const ID_ROOM = 120;

export function abridged({ id, span: _span, source: _source, ...finding }: Finding): Abridged {
  const [items, affects] = [fitting(finding.items, ID_ROOM), fitting(finding.affects, ID_ROOM)];
  const more = finding.items.length + finding.affects.length - items.length - affects.length;
  return {
    ...(id.length <= ID_ROOM && { id }),
    ...finding,
    message: clipped(finding.message, 240),
    items,
    affects,
    ...(more > 0 && { more }),
  };
}
