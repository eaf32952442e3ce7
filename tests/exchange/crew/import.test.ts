import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { minutesWithin } from "../../../src/crew/calendar.ts";
import { without } from "../../../src/exchange/crew/weekly.ts";
import {
  dispatch,
  findCrewTable,
  InputError,
  loadPlan,
  parsePlan,
  readCrewList,
  readSheets,
  updateFromCrewList,
} from "../../../src/index.ts";
import { WEEKDAYS } from "../../../src/plan/crew.ts";
import { smallHall } from "../../support/small-hall.ts";

const clinic = parsePlan(readFileSync("layouts/clinic.json", "utf8"));

async function imported(text, plan = smallHall(), dating = {}) {
  const table = findCrewTable(await readSheets(text), {}, plan);
  const list = readCrewList(table, { near: "2027-03-08", ...dating });
  const update = updateFromCrewList(plan, list);
  const outcome = dispatch(plan, update.commands, "agent");
  if (!outcome.ok) throw new Error(outcome.message);
  return { list, update, plan: outcome.plan, workers: outcome.plan.workers };
}
const person = async (heading, cell, dating?) =>
  (await imported(`Name\t${heading}\nAnn Lee\t${cell}`, undefined, dating)).workers[0];

const weekdays = ["mon", "tue", "wed", "thu", "fri"];
const weekend = ["sat", "sun"];

describe("cells as people type them", () => {
  test.each([
    ["Mon–Fri 9-5", [{ days: weekdays, from: "09:00", to: "17:00" }]],
    ["9am to 5.30pm M-F", [{ days: weekdays, from: "09:00", to: "17:30" }]],
    ["Monday to Friday: 0700-1500", [{ days: weekdays, from: "07:00", to: "15:00" }]],
    ["weekdays after 1pm, Sat", [{ days: weekdays, from: "13:00" }, { days: ["sat"] }]],
    ["Tues, Weds & Thurs", [{ days: ["tue", "wed", "thu"] }]],
    ["Fri-Mon 2-10", [{ days: ["mon", "fri", ...weekend], from: "14:00", to: "22:00" }]],
    ["Sat 22:00-06:00", [{ days: ["sat"], from: "22:00", to: "06:00" }]],
    ["Sat 10-2pm", [{ days: ["sat"], from: "10:00", to: "14:00" }]],
    ["Sat 6pm-2", [{ days: ["sat"], from: "18:00", to: "02:00" }]],
    ["Sat 6-midnight", [{ days: ["sat"], from: "18:00" }]],
    ["evenings and weekends", [{ from: "18:00" }, { days: weekend }]],
    ["not weekends", [{ days: weekdays }]],
    ["Mon-Sat except Sat", [{ days: weekdays }]],
    ["any day but not after 22:00", [{ to: "22:00" }]],
    ["Any time", undefined],
    ["none", []],
  ])("available %s", async (cell, hours) => expect((await person("Availability", cell)).available).toEqual(hours));

  test.each([
    ...["2027-03-09", "9 March", "9th of March 2027", "Tue 9 Mar", "March 9, 2027", "09-Mar-27", "9.3.2027", "46455"],
    ...["2027/3/9", "20270309", "2027-03-09 00:00:00", "Tuesday, March 9th", "9 Mar (dentist)"],
  ])("time off %s", async (cell) => expect((await person("Time off", cell)).timeOff).toEqual([{ date: "2027-03-09" }]));

  test.each([
    ...["13–14 March", "Mar 13-14, 2027", "13 Mar - 14 Mar", "13 Mar-14 Mar", "13/3 to 14/3", "3/13/27-3/14/27"],
    ...["2027-03-13 - 2027-03-14", "Sat 13th to Sun 14th March 2027", "13-14/03/2027"],
  ])("time off %s", async (cell) =>
    expect((await person("Leave", cell, cell.startsWith("13-") ? { order: "day-first" } : {})).timeOff).toEqual([
      { date: "2027-03-13", until: "2027-03-14" },
    ]),
  );

  test.each([
    ["9, 11 March", [{ date: "2027-03-09" }, { date: "2027-03-11" }]],
    ["9 March, 11 March", [{ date: "2027-03-09" }, { date: "2027-03-11" }]],
    ["9 March 14:00-18:00", [{ date: "2027-03-09", from: "14:00", to: "18:00" }]],
    ["9 March 10-2", [{ date: "2027-03-09", from: "10:00", to: "14:00" }]],
    ["28 Dec - 3 Jan 2028", [{ date: "2027-12-28", until: "2028-01-03" }]],
  ])("time off %s", async (cell, off) => expect((await person("Holiday", cell)).timeOff).toEqual(off));

  test.each([
    "Keyholder; First aid (expires 28/02/2027)",
    "Keyholder, First aid exp. Feb 28, 2027",
    "Keyholder, First aid, valid until 2027-02-28",
    "Keyholder / First aid - 02/2027; DBS (pending)",
  ])("certificates %s", async (cell) =>
    expect((await person("Certificates", cell)).certificates).toEqual([
      { name: "Keyholder" },
      { name: "First aid", expires: "2027-02-28" },
    ]),
  );

  test.each([
    ["First aid expiry", "28 Feb 2027", { certificates: [{ name: "First aid", expires: "2027-02-28" }] }],
    ["Certificate\tExpiry", "SIA\t28 Feb 2027", { certificates: [{ name: "SIA", expires: "2027-02-28" }] }],
    ["Hours per week", "37:30", { contractedHours: 37.5 }],
    ["Hours", "3.75E+01", { contractedHours: 37.5 }],
    ["Max hours", "20 hrs/week", { maxHours: 20 }],
    ["Hourly rate (€)", "12,50 €", { payRate: 12.5 }],
    ["Pay", "£12.50/hr", { payRate: 12.5 }],
    ["Over 18?", "No", { under18: true }],
    ["Age", "17", { under18: true }],
    ["DOB", "9 March 2009", { under18: true }],
    ["Position", "Server / Bar, server", { roles: ["Server", "Bar"] }],
    ["Days off", "Sat & Sun", { available: [{ days: weekdays }] }],
    ["Unavailable", "9 March", { timeOff: [{ date: "2027-03-09" }] }],
    ["Mon\tTue\tWed", "9-5\toff\t✓", { available: [{ days: ["mon"], from: "09:00", to: "17:00" }, { days: ["wed"] }] }],
  ])("%s: %s", async (heading, cell, said) => expect(await person(heading, cell)).toMatchObject(said));

  test.each(["8 March 2009", "25/12/85"])("someone born on %s is an adult", async (cell) =>
    expect((await person("Date of birth", cell)).under18).toBeUndefined(),
  );

  test.each([
    ["Time off", "03/04/2027", /Cell B2 \(Time off\).*3 April or 4 March/],
    ["Time off", "31 Feb 2027", /not a date/],
    ["Time off", "Mon 9 March", /is a Tuesday/],
    ["Time off", "14-13 March", /before it starts/],
    ["Time off", "from 9 March", /could not be read/],
    ["Time off", "Tuesday", /could not be read as dates/],
    ["Availability", "Sat 6-10", /morning or the evening/],
    ["Availability", "every other Saturday", /could not be read as days/],
    ["Availability", "Sundays not available", /could not be read as days/],
    ["Certificates", "First aid (exp 2027)", /could not be read/],
    ["First aid expiry", "Mar-27", /day, month and year/],
    ["Pay", "24,000", /not pay for an hour/],
    ["Pay", "1.234", /thousands/],
    ["Pay", "120 per day", /not pay for an hour/],
    ["Hours", "200", /more hours than a week/],
    ["Under 18", "soon", /not yes or no/],
  ])("refuses %s: %s", (heading, cell, cause) => expect(person(heading, cell)).rejects.toThrow(cause));

  test("another date on the list, or a choice, says whether the day comes first", async () => {
    const { workers } = await imported("Name,Time off\nAnn,03/04/2027\nBo,03/25/2027");
    expect(workers[0].timeOff).toEqual([{ date: "2027-03-04" }]);
    expect((await person("Time off", "03/04/2027", { order: "day-first" })).timeOff).toEqual([{ date: "2027-04-03" }]);
  });

  test("hours that are taken out leave exactly the rest", () => {
    const time = fc.integer({ min: 0, max: 23 }).map((hour) => `${String(hour).padStart(2, "0")}:00`);
    const windows = fc.array(fc.record({ days: fc.subarray([...WEEKDAYS], { minLength: 1 }), from: time, to: time }));
    fc.assert(
      fc.property(windows, windows, fc.nat(167), (some, none, hour) => {
        const isIn = (hours) => minutesWithin(hours, 60 * hour, 60 * hour + 60) > 0;
        expect(isIn(without(some, none))).toBe(isIn(some) && !isIn(none));
      }),
      { seed: 9 },
    );
  });
});

describe("a list", () => {
  const LIST = `Staff list, March
Surname,First name,Role,Phone,Max hours
Lee,Ann,Server,0123,20
Kitchen
,,Chef,,
Lee,Ann,Server,0123,20
Okoro,Bo,Chef,,
Total,,,,20`;

  test("says what it skips, and why", async () => {
    const { list, workers } = await imported(LIST);
    expect(workers.map(({ name }) => name)).toEqual(["Ann Lee", "Bo Okoro"]);
    expect(list.skipped.map(({ row, column, reason }) => `${column ?? row} ${reason}`)).toEqual([
      "1 It is above the headings.",
      "D A rota does not need it.",
      "4 It is a heading or a note, not a person.",
      "5 It has no name.",
      "6 It repeats row 3.",
      "8 It is a total.",
    ]);
  });

  test("changes nothing the second time", async () => {
    expect((await imported(LIST, (await imported(LIST)).plan)).update.commands).toEqual([]);
  });

  test("changes those whom the plan has, and keeps their shifts, time off and whatever it is silent on", async () => {
    const text = `Name;Max hours;Time off;Children’s vaccination;nurse
"NWOSU, Amara";32;9 March;;x
Ines Carvalho;;;yes;x`;
    const { workers, plan, update } = await imported(text, clinic);
    expect(workers).toHaveLength(14);
    expect(plan.assignments).toBe(clinic.assignments);
    expect(workers[0]).toMatchObject({
      maxHours: 32,
      payRate: 24.5,
      roles: ["Nurse", "Vaccinator"],
      certificates: [{ name: "Keyholder" }],
      timeOff: [...clinic.workers[0].timeOff, { date: "2027-03-09" }],
    });
    expect(update.changed[1]).toMatchObject({
      name: "Inês Carvalho",
      roles: ["Receptionist", "Observer", "Nurse"],
      certificates: [{ name: "Keyholder" }, { name: "Children's vaccination" }],
    });
  });

  test("tells namesakes apart by email, and follows a change of name", async () => {
    const { plan } = await imported("Name,Email\nSam Lee,a@example.org\nSam Lee,b@example.org");
    const { workers } = await imported("Name,Email,Role\nSam Roy,B@example.org,Chef\nSam Lee,a@example.org,Bar", plan);
    expect(workers.map(({ name, roles }) => `${name} ${roles}`)).toEqual(["Sam Lee Bar", "Sam Roy Chef"]);
    const { update } = await imported("Name,Role\nSam Lee,Chef", plan);
    expect(update.commands).toEqual([]);
    expect(update.remarks[0]).toMatch(/several people are called Sam Lee/);
    await expect(imported("Name,Role\nSam Lee,Chef\nSam Lee,Bar")).rejects.toThrow(/Rows 2 and 3 both name/);
  });

  test("is refused past the most that a plan holds", async () => {
    const names = Array.from(
      { length: 2001 },
      (_, i) => `Ann Lee${i.toString(26).replace(/\d/g, (d) => "qrstuvwxyz"[d])}`,
    );
    await expect(imported(["Name", ...names].join("\n"))).rejects.toThrow(/over 2000 people/);
  });
});

describe("a damaged list", () => {
  const HEADINGS = "Name;Role;Hours;Pay;DOB;Availability;Time off;Certificates;First aid expiry;Prefers;Sat";
  const LIST = `${HEADINGS}
Ann Lee;Server, Bar;37:30;£12.50;9 March 2001;Mon-Fri 9-5, not Weds;13–14 March 9:00-13:00;SIA (exp 28/02/2028);02/2028;am;10-2
Bo Okoro;Chef;20;1,200.00;17;weekdays after 1pm;Mar 9, 11;Keyholder;yes;evenings;off`;
  const outcomeOf = (text) =>
    imported(text).then(
      ({ plan }) => loadPlan(plan) && "read",
      (error) => (error instanceof InputError ? "refused" : error),
    );

  test("gives a valid plan or a refusal", async () => {
    expect(await outcomeOf(LIST)).toBe("read");
    const piece = fc.constantFrom(
      ...'0123456789-/:.,; "\n(',
      "",
      "99",
      " to ",
      "March",
      "not ",
      "pm",
      "\uffff",
      "0000",
    );
    const edits = fc.array(fc.tuple(fc.nat(LIST.length), fc.nat(3), piece), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(edits, async (all) => {
        const text = all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), LIST);
        expect(["read", "refused"]).toContain(await outcomeOf(text));
      }),
      { seed: 9, numRuns: 200 },
    );
  });

  test.each(["1, ", "1-", "Mon ", "9 March, ", "( ", "a", "1", " - ", "not Mon "])(
    "does not hang on the longest cells of %j",
    async (piece) => {
      for (const heading of HEADINGS.split(";").slice(1)) {
        const cell = piece.repeat(Math.floor(9_990 / piece.length));
        expect(["read", "refused"]).toContain(await outcomeOf(`Name\t${heading}\nAnn Lee\t${cell}x`));
      }
    },
  );
});

describe("people who have left", () => {
  test.each([
    ["Status", "Active", "Left"],
    ["Employment status", "Part time", "INACTIVE"],
    ["Active?", "yes", "no"],
    ["Left", "", "x"],
    ["Leaving date", "", "28 Feb 2027"],
  ])("are not added, under %s", async (heading, stays, gone) => {
    const { workers, list } = await imported(`Name,Role,${heading}\nAnn Lee,Nurse,${stays}\nBo Park,Nurse,${gone}`);
    expect(workers.map(({ name }) => name)).toEqual(["Ann Lee"]);
    expect(list.skipped).toMatchObject([{ row: 3, reason: "They have left." }]);
  });

  test("go from the crew with their shifts, unless they are pinned to one", async () => {
    const pinned = clinic.workers.find(({ id }) => id === clinic.assignments.find(({ pinned }) => pinned).worker);
    const free = clinic.workers.find((worker) => worker !== pinned);
    const { plan, update } = await imported(`Name,Status\n${pinned.name},left\n${free.name},left`, clinic);
    expect(plan.workers).toEqual(clinic.workers.filter((worker) => worker !== free));
    expect(plan.assignments.some(({ worker }) => worker === free.id)).toBe(false);
    expect(update.remarks.join()).toContain(`${pinned.name} has left, and is pinned`);
  });

  test("are kept off shifts after a last day that is still to come, and a status in doubt is refused", async () => {
    expect((await person("Last day", "10 March 2027")).timeOff).toMatchObject([{ date: "2027-03-11" }]);
    await expect(person("Status", "On maternity leave")).rejects.toThrow("does not say whether they can work");
  });
});
