import { BoxIndex } from "../../geometry/box.ts";
import { gap, tapeEnds } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { between } from "../../geometry/point.ts";
import { footprintOf } from "../../plan/item.ts";
import { itemsOf } from "../../plan/plan.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { counted } from "../words.ts";

/** Tables this close are one table. */
const JOINED = 50;

/** One piece of advice for all the seated tables that stand closer than they should, led by the closest two. */
export function tableSpacing(survey: Survey): Evidence[] {
  const required = survey.limit("table-spacing");
  const tops = itemsOf(survey.site, "table")
    .filter(({ seats }) => seats)
    .map((table) => ({ id: table.id, top: footprintOf(table, 0)[0] }));
  const index = new BoxIndex(tops, ({ top }) => top.box);
  const close = tops.flatMap((a) =>
    index.near(a.top.box, required).flatMap((b) => {
      const { width } = gap(a.top, b.top);
      return a.id < b.id && width > JOINED && !meets(width, required) ? [{ a, b, width }] : [];
    }),
  );
  if (close.length === 0) return [];
  const { a, b, width } = close.reduce((one, other) => (other.width < one.width - 1e-3 ? other : one));
  const span = tapeEnds(a.top, b.top);
  const others = close.length > 1 ? ` So should ${counted(close.length - 1, "more pair")}.` : "";
  const message = `${survey.name(a.id)} and ${survey.name(b.id)} are ${survey.length(width)} apart, and should be ${survey.length(required)}.${others}`;
  const affects = [...new Set(close.flatMap((pair) => [pair.a.id, pair.b.id]))].sort();
  return [
    {
      key: "tables",
      level: survey.isStrict("table-spacing") ? "fail" : "advice",
      message,
      items: [a.id, b.id],
      affects,
      at: between(...span),
      span,
      measured: width,
      required,
    },
  ];
}
