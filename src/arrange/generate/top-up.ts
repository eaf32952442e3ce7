import { type Point, rotate } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import { itemsOf } from "../../plan/plan.ts";
import { FinishedPlan } from "./finished-plan.ts";
import { placesAmong, withItems } from "./region.ts";
import type { Found, Task } from "./search.ts";

/** In `Judge.work`. */
const MOST_WORK = 20_000;

/** A full grid, with single tables in the corners that it could not reach, until it holds `people`. */
export function toppedUp(found: Found, task: Task, region: Point[], people: number, gap?: number): Found {
  const { plan } = task.judge.survey;
  const tables = itemsOf(found, "table");
  const finished = new FinishedPlan(withItems(plan, tables), region, { like: tables, gap, ids: task.ids });
  const added = (): Item[] => finished.plan.items.slice(plan.items.length);
  const left = (): number => task.cap - placesAmong(added());
  let extra = 0;
  while (
    finished.judge.work < MOST_WORK &&
    placesAmong(added()) < Math.min(people, task.cap) &&
    finished.addBeside(left())
  )
    extra++;
  if (extra === 0) return found;

  const { pitch } = found.laying.pattern.down;
  const drawnAt = ({ x, y }: { x: number; y: number }): Point => rotate([x, y], -task.ground.frame.turn);
  const rowOf = (table: { x: number; y: number }): number =>
    Math.round((drawnAt(table)[1] - drawnAt(tables[0])[1]) / pitch);
  const items = itemsOf({ items: added() }, "table").sort(
    (a, b) => rowOf(a) - rowOf(b) || drawnAt(a)[0] - drawnAt(b)[0],
  );
  return { ...found, items, people: placesAmong(items), extra };
}
