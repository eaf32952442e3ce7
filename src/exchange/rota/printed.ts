import { dayOf, firstDayOfWeek } from "../../crew/calendar.ts";
import { dayName } from "../../crew/words.ts";
import { groupsOf } from "../../plan/groups.ts";
import { compareText, type Plan } from "../../plan/plan.ts";
import type { Press } from "../paper/edition.ts";
import { Flow, SOFT } from "../paper/flow.ts";
import type { Page } from "../paper/page.ts";
import { putTable } from "../paper/table.ts";
import { compareNames } from "../setting-out/furniture.ts";
import { type Duty, dutiesByWorker, dutiesIn, hoursOf } from "./duties.ts";

const cellOf = (duty: Duty, count = 1): string =>
  [hoursOf(duty), `${count > 1 ? `${count} × ` : ""}${duty.role}`, duty.place].filter(Boolean).join("\n");

/** For the staff room's wall: a grid for each week, with a row for each person who works in it, then the open places. */
export function printedRota(press: Press, plan: Plan, note = ""): Page[] {
  const flow = new Flow(press, "Rota");
  const [duties, taken] = [dutiesByWorker(plan), groupsOf(plan.assignments ?? [], ({ shift }) => shift)];
  const vacant = new Map(plan.shifts?.map(({ id, headcount }) => [id, headcount - (taken.get(id)?.length ?? 0)]));
  const crew = (plan.workers ?? []).toSorted((a, b) => compareNames(a.name, b.name) || compareText(a.id, b.id));
  const weekOf = ({ date }: Duty): string => String(firstDayOfWeek(dayOf(date), plan.rota?.weekStarts));
  for (const paragraph of note.split("\n").filter(Boolean)) flow.paragraph(paragraph);

  for (const [index, [week, all]] of [...groupsOf(dutiesIn(plan).values(), weekOf)].entries()) {
    const days = [...new Set(all.map(({ date }) => dayOf(date)))];
    const across = (some: Duty[], words: (duty: Duty) => string): string[] =>
      days.map((day) =>
        some
          .filter(({ date }) => dayOf(date) === day)
          .map(words)
          .join("\n"),
      );
    const rows = crew.flatMap(({ id, name }) => {
      const own = (duties.get(id) ?? []).filter((duty) => weekOf(duty) === week);
      return own.length > 0 ? [[name || id, ...across(own, (duty) => cellOf(duty))]] : [];
    });
    const open = all.filter(({ id }) => (vacant.get(id) ?? 0) > 0);
    if (open.length > 0) rows.push(["Open places", ...across(open, (duty) => cellOf(duty, vacant.get(duty.id)))]);

    if (index > 0) flow.newPage();
    flow.paragraph(`Week from ${dayName(Number(week))}. Times are the venue's (${plan.rota?.timeZone}).`, SOFT);
    const columns = days.map((day) => ({ heading: dayName(day).replace(" ", "\n"), share: 1, size: 8 }));
    putTable(flow, [{ heading: "Name", share: 1, size: 8.5, bold: true }, ...columns], [{ rows }]);
  }
  return flow.pages;
}
