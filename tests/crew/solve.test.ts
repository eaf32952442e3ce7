import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { auditRota, diff, fillRota, mendRota, parsePlan, rankCover, suggestShifts } from "../../src/index.ts";
import { week } from "../support/week.ts";
import { failures, rota, whoWorks, worker } from "./crew.ts";

const layout = (name) => parsePlan(readFileSync(`layouts/${name}.json`, "utf8"));
const [LATE, EARLY] = ["8 16:00-22:00", "9 07:00-13:00"];
const off = (date) => ({ timeOff: [{ date }] });

test("the clinic's week hides one close-then-open, and one place that nobody can take", () => {
  const clinic = layout("clinic");
  expect(clinic.workers).toHaveLength(14);
  expect(auditRota(clinic)).toMatchObject({ places: 51, open: 13 });
  expect(failures(clinic).map(({ message }) => message)).toEqual([expect.stringContaining("has 9 hours of rest")]);
  const mended = mendRota(clinic).plan;
  expect(diff(clinic, mended)).toHaveLength(1);
  const { plan, unfilled } = fillRota(mended);
  expect(failures(plan)).toEqual([]);
  expect(unfilled).toMatchObject([{ places: 1, message: expect.stringContaining("Amara Nwosu has time off then.") }]);
});

test("each objective does best by its own measure", () => {
  const [cost, fairness, preference] = ["cost", "fairness", "preference"].map((objective) =>
    auditRota(fillRota(week(7, 30), { objective }).plan),
  );
  const uneven = ({ loads }) =>
    Object.values(loads).reduce((sum, load) => sum + load.weekends ** 2 + load.closes ** 2, 0);
  const disliked = ({ findings }) => findings.filter(({ rule }) => rule === "preference").length;
  expect(cost.wages).toBeLessThan(Math.min(fairness.wages, preference.wages));
  expect(uneven(fairness)).toBeLessThan(Math.min(uneven(cost), uneven(preference)));
  expect(disliked(preference)).toBeLessThan(Math.min(disliked(cost), disliked(fairness)));
});

test("required cover comes before cost", () => {
  const crew = [worker("Ann", { payRate: 10 }), worker("Bo", { payRate: 90, certificates: [{ name: "Keyholder" }] })];
  const plan = rota(crew, [LATE], {}, { cover: [{ holding: "Keyholder", count: 1 }] });
  expect(whoWorks(fillRota(plan, { objective: "cost" }).plan, LATE)).toEqual(["Bo"]);
});

test("only the shifts asked for are filled", () => {
  const { plan } = fillRota(rota([worker("Ann"), worker("Bo")], [LATE, EARLY]), { shifts: [EARLY] });
  expect(plan.assignments.map(({ shift }) => shift)).toEqual([EARLY]);
});

test("a breach is mended by a swap when nobody can simply take over", () => {
  const other = "10 16:00-22:00";
  const plan = rota([worker("Ann"), worker("Bo", { maxHours: 6 })], [LATE, EARLY, other], {
    Ann: [LATE, EARLY],
    Bo: [other],
  });
  const mended = mendRota(plan);
  expect(diff(plan, mended.plan)).toHaveLength(2);
  expect(whoWorks(mended.plan, other)).toEqual(["Ann"]);
  expect(auditRota(mended.plan).verdict).toBe("pass");
});

test("an absence that nobody can cover leaves the place open, and says why", () => {
  const plan = rota([worker("Ann", off("2027-03-08")), worker("Bo", { available: [{ days: ["sat"] }] })], [LATE], {
    Ann: [LATE],
  });
  const mended = mendRota(plan, { worker: "Ann" });
  expect(mended.plan.assignments).toEqual([]);
  expect(mended.unfilled[0].message).toContain("Bo is not available then.");
});

test("a keyholder's absence is covered by another keyholder", () => {
  const key = { certificates: [{ name: "Keyholder" }] };
  const crew = [
    worker("Ann", { ...key, ...off("2027-03-08") }),
    worker("Bo", { contractedHours: 20 }),
    worker("Cy", key),
  ];
  const plan = rota(crew, [LATE], { Ann: [LATE] }, { cover: [{ holding: "Keyholder", count: 1 }] });
  expect(whoWorks(mendRota(plan, { worker: "Ann" }).plan, LATE)).toEqual(["Cy"]);
  expect(rankCover(plan, LATE, { instead: "Ann" }).eligible.map(({ worker }) => worker)).toEqual(["Cy", "Bo"]);
});

test("the ranking gives reasons, and the rule that stops each of the others", () => {
  const crew = [worker("Ann"), worker("Bo"), worker("Cy", { contractedHours: 10 }), worker("Di", { roles: ["Cook"] })];
  expect(rankCover(rota(crew, [LATE, EARLY], { Ann: [LATE] }), EARLY)).toMatchObject({
    eligible: [
      { worker: "Cy", reasons: ["would have 5.5 hours that week", expect.stringContaining("10 hours short")] },
      { worker: "Bo" },
    ],
    stopped: [
      { worker: "Ann", rule: "rest" },
      { worker: "Di", rule: "qualification" },
    ],
  });
  expect(() => rankCover(rota(crew, [LATE]), "brunch")).toThrow('no shift with the id "brunch"');
});

test("shifts are suggested from the room", () => {
  const when = { date: "2027-03-13", start: "17:00", end: "23:00" };
  const gala = suggestShifts(layout("gala"), { ...when, guestsPerServer: 16 });
  expect(gala[0]).toMatchObject({ ...when, role: "Server", headcount: 8 });
  expect(gala.some(({ role, at }) => role === "Bartender" && at)).toBe(true);
  expect(suggestShifts(layout("clinic"), when).filter(({ role }) => role === "Booth")).toHaveLength(3);
});
