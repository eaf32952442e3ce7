import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { repairLayout } from "../../src/arrange/repair.ts";
import { audit } from "../../src/audit/audit.ts";
import { dispatch } from "../../src/commands/dispatch.ts";
import { boxOf } from "../../src/geometry/box.ts";
import { INCH } from "../../src/geometry/length.ts";
import { distance, norm } from "../../src/geometry/point.ts";
import { seatsOf } from "../../src/plan/item.ts";
import { formatPlan, parsePlan } from "../../src/plan/parse.ts";
import { diff } from "../../src/plan/patch.ts";
import { seatingRuleSchema } from "../../src/plan/people.ts";
import { itemsOf } from "../../src/plan/plan.ts";
import { solveSeating } from "../../src/seating/solve.ts";

const folder = new URL("../../layouts/", import.meta.url);
const textOf = (file) => readFileSync(new URL(file, folder), "utf8");
const files = readdirSync(folder).filter((file) => file.endsWith(".json"));

test.each(files)("%s is written as the app would write it", (file) => {
  expect(formatPlan(parsePlan(textOf(file)))).toBe(textOf(file));
});

describe.each(files.filter((file) => file !== "clinic.json"))("%s", (file) => {
  const plan = parsePlan(textOf(file));
  const expected = file === "gala.json" ? [expect.objectContaining({ id: "seating:unseated" })] : [];

  test("passes, with a wheelchair route to show", () => {
    const { verdict, findings, routes } = audit(plan);
    expect({ verdict, findings }).toEqual({ verdict: "pass", findings: expected });
    expect(routes.length).toBeGreaterThan(2);
  });

  test("still passes with aisles and routes of 42 in", () => {
    // Classroom tables are reached along their rows, which are not aisles.
    const aisle = (file === "classroom.json" ? 21 : 42) * INCH;
    expect(audit({ ...plan, limits: { "aisle-width": aisle, "route-width": 42 * INCH } }).findings).toEqual(expected);
  });

  test("has two exits at least half its diagonal apart", () => {
    const exits = itemsOf(plan, "door").filter(({ exit }) => exit);
    const furthest = Math.max(...exits.flatMap((a) => exits.map((b) => distance([a.x, a.y], [b.x, b.y]))));
    const { minX, minY, maxX, maxY } = boxOf(plan.room.outline);
    expect(furthest).toBeGreaterThanOrEqual(norm(maxX - minX, maxY - minY) / 2);
  });

  test("has the seats that its name says", () => {
    const seats = plan.items.flatMap((item) =>
      item.id === "meeting-table" || item.id === "visitors" ? [] : seatsOf(item, 0),
    );
    expect(plan.name).toMatch(new RegExp(` for ${seats.length}$`));
  });
});

describe("the layouts with people", () => {
  const plans = ["wedding", "gala", "corporate-dinner", "office", "classroom"].map((name) =>
    parsePlan(textOf(`${name}.json`)),
  );

  test("use every kind of rule between them", () => {
    const used = new Set(plans.flatMap(({ rules }) => rules.map(({ type }) => type)));
    expect(used).toEqual(new Set(seatingRuleSchema.options.map(({ shape }) => shape.type.value)));
  });

  test.each(plans)("$name can be seated afresh, wheelchairs and all", (plan) => {
    expect(plan.guests.some(({ wheelchair }) => wheelchair)).toBe(true);
    const seated = solveSeating(plan, { afresh: true }).plan;
    expect(seated.guests.every(({ seat }) => seat)).toBe(true);
    expect(audit(seated).verdict).toBe("pass");
  });

  test("the gala's waiting guests can be seated without moving anyone", () => {
    const gala = plans[1];
    expect([gala.guests.length, gala.guests.filter(({ table }) => !table).length]).toEqual([120, 37]);
    expect(solveSeating(gala)).toMatchObject({ status: "optimal", moved: [] });
  });
});

describe("the clinic", () => {
  const clinic = parsePlan(textOf("clinic.json"));
  const movedBy = (plan) => {
    const repair = repairLayout(plan);
    expect(repair.status).toBe("repaired");
    expect(audit(repair.plan).findings).toEqual([]);
    return diff(plan, repair.plan).map(({ after }) => after.label);
  };

  test("hides a pinch, a blocked door, a cut-off station and a missing turning space, and nothing else", () => {
    const { findings, routes } = audit(clinic);
    expect(findings).toHaveLength(4);
    expect(findings).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ rule: "route-width", items: ["cabinet", "reception"], measured: 650 }),
        expect.objectContaining({ rule: "keep-clear", items: ["pallet", "fire-exit"] }),
        expect.objectContaining({ rule: "route-width", affects: ["booth-3"] }),
        expect.objectContaining({ rule: "turning-space", affects: ["booth-2"] }),
      ]),
    );
    expect(routes.find(({ to }) => to === "booth-3").width).toBeLessThan(200);
  });

  test("is most cheaply repaired by moving the reception desk", () => {
    expect(movedBy(clinic)).toContain("Reception desk");
  });

  test("can still be repaired once the desk is locked", () => {
    const moved = movedBy(dispatch(clinic, [{ type: "lock", ids: ["reception"] }], "person").plan);
    expect(moved).toContain("Records cabinet");
    expect(moved).not.toContain("Reception desk");
  });
});
