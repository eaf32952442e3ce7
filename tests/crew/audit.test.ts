import { expect, test } from "vitest";
import { auditRota } from "../../src/index.ts";
import { failures, rota, shift, worker } from "./crew.ts";

/** Ann works every one of the shifts. */
const alone = (shifts, fields = {}, settings = {}) =>
  rota([worker("Ann", fields)], shifts, { Ann: shifts.map((each) => each.id ?? each) }, settings);
const days = (count, hours) => Array.from({ length: count }, (_, i) => `${8 + i} ${hours}`);
const unbroken = (when) => shift(when, { breakMinutes: 0 });
const firstAid = shift("8 20:00-02:00", { certificates: ["First aid"] });
const minor = { under18: true };

test.each([
  ["qualification", alone(["8 09:00-15:00"], { roles: [" server"] }), alone(["8 09:00-15:00"], { roles: ["Cook"] })],
  [
    "qualification",
    ...["09", "08"].map((day) =>
      alone([firstAid], { certificates: [{ name: "first aid", expires: `2027-03-${day}` }] }),
    ),
  ],
  [
    "availability",
    ...["02:00", "01:59"].map((to) =>
      alone(["8 20:00-02:00"], { available: [{ days: ["mon"] }, { days: ["tue"], to }] }),
    ),
  ],
  [
    "time-off",
    ...["8 18:00-00:00", "8 18:00-00:01"].map((when) => alone([when], { timeOff: [{ date: "2027-03-09" }] })),
  ],
  [
    "time-off",
    ...["09:00", "09:01"].map((to) =>
      alone(["9 09:00-15:00"], { timeOff: [{ date: "2027-03-01", until: "2027-03-31", to }] }),
    ),
  ],
  ["curfew", alone(["8 17:00-22:00"], minor), alone(["8 17:00-22:01"], minor)],
  ["double-booking", alone(["8 09:00-12:00", "8 12:00-15:00"]), alone(["8 09:00-12:01", "8 12:00-15:00"])],
  ["rest", alone(["8 16:00-22:00", "9 09:00-12:00"]), alone(["8 16:00-22:00", "9 08:59-12:00"])],
  ["rest", alone(["8 09:00-12:00", "8 13:00-15:00"]), alone(["8 09:00-12:00", "8 13:01-15:00"])],
  ["rest", alone(["8 16:00-21:00", "9 09:00-12:00"], minor), alone(["8 16:00-21:00", "9 08:59-12:00"], minor)],
  ["rest", ...[9, 9.5].map((rest) => alone(["8 16:00-22:00", "9 07:00-12:00"], {}, { figures: { rest } }))],
  // The clocks go forward in the night before the 28th, so eleven hours by the clock are ten.
  ["rest", alone(["27 16:00-22:00", "28 10:00-12:00"]), alone(["27 16:00-22:00", "28 09:00-12:00"])],
  ["daily-hours", alone(["8 18:00-00:00", "9 00:00-05:00"]), alone(["8 18:00-00:00", "9 00:00-05:01"])],
  ["daily-hours", alone(["8 09:00-17:30"], minor), alone(["8 09:00-17:31"], minor)],
  ["weekly-hours", alone(days(6, "09:00-17:30")), alone(days(6, "09:00-17:31"))],
  ["weekly-hours", ...[16, 15.9].map((maxHours) => alone(days(2, "09:00-17:30"), { maxHours }))],
  [
    "weekly-hours",
    ...["tue", "sun"].map((weekStarts) => alone(days(2, "09:00-17:30"), { maxHours: 8 }, { weekStarts })),
  ],
  ["days-in-a-row", alone(days(6, "09:00-12:00")), alone(days(7, "09:00-12:00"))],
  ["breaks", alone([unbroken("8 09:00-15:00")]), alone([unbroken("8 09:00-15:01")])],
  ["breaks", ...["13:30", "13:29"].map((start) => alone([unbroken("8 09:00-13:00"), unbroken(`8 ${start}-18:00`)]))],
  [
    "cover",
    ...["Keyholder", "Chef"].map((name) =>
      alone(["8 09:00-15:00"], { certificates: [{ name }] }, { cover: [{ holding: "Keyholder", count: 1 }] }),
    ),
  ],
])("%s passes just inside its limit and fails just outside (%#)", (rule, inside, outside) => {
  expect(auditRota(inside).verdict).toBe("pass");
  expect(failures(outside).map((finding) => finding.rule)).toEqual([rule]);
});

test.each([
  ["2027-03-27", "Europe/London", 7],
  ["2027-10-30", "Europe/London", 9],
  ["2027-03-27", "America/Chicago", 8],
  ["2027-03-13", "America/Chicago", 7],
])("a night from %s in %s is paid for %d hours", (date, timeZone, hours) => {
  const night = shift("1 22:00-06:00", { date, breakMinutes: 0 });
  expect(auditRota(alone([night], { payRate: 10 }, { timeZone }))).toMatchObject({
    wages: 10 * hours,
    loads: { Ann: { hours: [hours] } },
  });
});

test("a rota with an open place has not passed", () =>
  expect(auditRota(rota([], ["8 09:00-15:00"]))).toMatchObject({ verdict: "review", open: 1, places: 1 }));

test("a keyholder who has the day off is no cover", () => {
  const ann = { roles: ["Server", "Keyholder"], timeOff: [{ date: "2027-03-08" }] };
  const plan = alone(["8 09:00-15:00"], ann, { cover: [{ holding: "Keyholder", count: 1 }] });
  expect(failures(plan).at(-1).message).toBe("Monday 8 March has nobody at work as Keyholder for 6 hours, from 09:00.");
});

test("the soft rules give advice, and leave the verdict alone", () => {
  const week = days(6, "09:00-17:30");
  const ann = worker("Ann", { payRate: 10, avoids: [{ days: ["sat"] }] });
  const report = auditRota(
    rota([ann, worker("Bo", { contractedHours: 8 })], week, { Ann: week }, { budget: 500, currency: "GBP" }),
  );
  expect(report).toMatchObject({ verdict: "pass", wages: 520 });
  expect(report.findings.map(({ message }) => message)).toEqual([
    "Ann has 8 hours of overtime in the week from Monday 8 March.",
    "Server, Saturday 13 March, 09:00–17:30: Ann would rather not work then.",
    "Bo is 8 hours short of their contract in the week from Monday 8 March.",
    "Wages in the week from Monday 8 March are 20.00 GBP over budget.",
    "Ann has 6 closing shifts, and Bo has none.",
  ]);
});

test("a break after a long stretch of work does not excuse it", () => {
  const [long, late] = [unbroken("8 09:00-17:00"), unbroken("8 17:30-18:30")];
  for (const shifts of [[long], [long, late]]) {
    expect(failures(alone(shifts))).toMatchObject([{ rule: "breaks", items: [long.id] }]);
  }
});
