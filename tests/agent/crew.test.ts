import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dateMeant } from "../../src/agent/crew/dates.ts";
import { auditRota, publishRota } from "../../src/index.ts";
import { rota, shift, whoWorks, worker } from "../crew/crew.ts";
import { agentOn } from "../support/agent.ts";
import { clinic, dinner } from "../support/workspace.ts";

describe("a date", () => {
  const fortnight = rota([], ["8 09:00-13:00", "19 09:00-13:00"]);
  test.each([
    ["Thursday", clinic, "2027-01-05", "2027-03-11"],
    ["on thurs", clinic, "2027-03-12", "2027-03-11"],
    ["Monday", clinic, "2029-01-01", "2027-03-08"],
    ["Sunday", clinic, "2027-01-05", "2027-03-14"],
    ["Thursday", fortnight, "2027-03-11", "2027-03-11"],
    ["Thursday", fortnight, "2027-03-12", "2027-03-18"],
    ["Monday", rota([], []), "2027-03-12", "2027-03-15"],
    ["Thu 11 March", clinic, "2029-01-01", "2027-03-11"],
    ["tomorrow", rota([], [], {}, { timeZone: "Pacific/Auckland" }), "2027-03-12", "2027-03-14"],
  ])("%s (%#)", (text, plan, today, date) => expect(dateMeant(text, plan, Date.parse(`${today}T12:00Z`))).toBe(date));

  test.each(["next Thursday", "03/04/2027", "Friday 11 March", "2027-02-30"])("%s is refused", (text) =>
    expect(() => dateMeant(text, clinic, 0)).toThrow(/Give a date such as/),
  );
});

test("the crew's tools are not offered without a crew", async () => {
  for (const name of ["get_rota", "find_cover", "solve_rota", "stage_rota_changes"]) {
    expect(await agentOn(dinner).call(name)).toMatchObject({ code: "NOT_OFFERED" });
  }
});

describe("get_rota", () => {
  test("gives the breach, the gaps, a rough cost and the spread of work", async () => {
    const { call, allPages } = agentOn(clinic);
    const result = await call("get_rota");
    expect(result).toMatchObject({ verdict: "fail", open: 13, cost: { currency: "GBP", overBudget: false } });
    expect(Math.abs(result.cost.about - auditRota(clinic).wages)).toBeLessThanOrEqual(50);
    expect(result.cost.about % 100).toBe(0);
    expect(result.fairness.hours[1]).toBeGreaterThan(result.fairness.hours[0]);
    expect(result.findings[0]).toMatchObject({ rule: "rest", message: expect.stringContaining("9 hours") });
    expect((await allPages("get_rota", {}, "findings")).filter(({ rule }) => rule === "open")).toHaveLength(13);
  });

  test("lists shifts and people by day, time, role and name", async () => {
    const { allPages } = agentOn(clinic);
    expect(await allPages("get_rota", { show: "shifts" }, "shifts")).toHaveLength(clinic.shifts.length);
    expect(
      await allPages("get_rota", { show: "shifts", date: "Monday", time: "08:00", role: "nurse" }, "shifts"),
    ).toMatchObject([
      {
        id: "mon-early-consultation",
        open: 0,
        people: [{ worker: "bethan", assignment: "assignment-2", pinned: true }],
      },
    ]);
    expect(
      await allPages("get_rota", { show: "people", date: "Monday", time: "08:00", role: "Nurse" }, "people"),
    ).toMatchObject([{ id: "bethan" }]);
    expect(await allPages("get_rota", { show: "people", worker: "Kiran" }, "people")).toMatchObject([
      { id: "kiran", contractedHours: 24 },
      { timeOff: [{ date: "2027-03-09" }] },
    ]);
  });

  test("pages a crowded shift and a long list of time off, and leaves nothing out", async () => {
    const timeOff = Array.from({ length: 200 }, (_, i) => ({ date: `${2030 + i}-01-01` }));
    const crew = Array.from({ length: 60 }, (_, i) => worker(`worker-${i}`, { timeOff }));
    const big = shift("8 09:00-13:00", { headcount: 60 });
    const { allPages } = agentOn(rota(crew, [big], Object.fromEntries(crew.map(({ id }) => [id, [big.id]]))));
    expect((await allPages("get_rota", { show: "shifts" }, "shifts")).flatMap(({ people }) => people)).toHaveLength(60);
    const entries = await allPages("get_rota", { show: "people", worker: "worker-0" }, "people");
    expect(entries.flatMap((entry) => entry.timeOff ?? [])).toEqual(timeOff);
  });

  test("never says that a rota with no shifts passes, and says whether it is published", async () => {
    expect(await agentOn(rota([worker("Ann")], [])).call("get_rota")).toMatchObject({ verdict: null });
    const { workspace, call } = agentOn(clinic);
    const publish = (to) =>
      workspace.publish(workspace.state.revision, (plan, context) => publishRota(plan, { note: "", to }, context));
    expect((await call("get_rota")).summary).toContain("It is not published");
    await publish(["hugh"]);
    expect((await call("get_rota")).summary).toMatch(/but is news to \d+ people/);
    await publish(clinic.workers.map(({ id }) => id));
    expect((await call("get_rota")).summary).toContain("It is published.");
  });
});

describe("find_cover", () => {
  test("picks out a shift as people speak of it, and ranks or stops everyone else", async () => {
    const { call, allPages } = agentOn(clinic);
    const input = { date: "Monday", instead: "Hugh" };
    expect(await call("find_cover", input)).toMatchObject({ shift: "mon-early-check-in", replaces: "assignment-1" });
    const people = await allPages("find_cover", input, "people");
    expect(people).toHaveLength(13);
    expect(people[0].can).toBe(true);
    expect(people.find(({ worker }) => worker === "joel")).toMatchObject({ can: false, rule: "availability" });
    expect((await call("find_cover", { date: "Monday", instead: "Bethan" })).summary).toContain("pinned");
    expect((await call("find_cover", { shift: "mon-early-check-in" })).summary).toContain("It is full");
  });

  test("does not guess between shifts", async () => {
    const { call } = agentOn(clinic);
    const result = await call("find_cover", { date: "Monday", time: "08:00", role: "Vaccinator" });
    expect(result).toMatchObject({
      code: "AMBIGUOUS",
      candidates: [{ id: "mon-early-booth-1" }, { id: "mon-early-booth-2" }],
    });
    expect((await call("find_cover", { date: "Sunday", instead: "Hugh" })).summary).toMatch(
      /No shift that person is on/,
    );
  });
});

describe("staging", () => {
  test("mends, fills and applies, and tells the rota's verdict beside the room's", async () => {
    const { workspace, call, propose } = agentOn(clinic);
    await propose("solve_rota", { task: "mend", finding: (await call("get_rota")).findings[0].id });
    const { proposalHash, summary } = await propose("solve_rota", { objective: "fairness" });
    expect(summary).toContain("12 of 13 open places");
    expect(await call("get_rota", { of: "proposal" })).toMatchObject({ verdict: "review", open: 1 });
    expect(workspace.state.plan).toBe(clinic);
    expect(await call("apply_layout_patch", { proposalHash })).toMatchObject({ code: "NOT_APPROVED" });
    workspace.approve(proposalHash);
    expect(await call("apply_layout_patch", { proposalHash })).toMatchObject({ ok: true, rotaVerdict: "review" });
  });

  test("fills one day, and covers an absence", async () => {
    const { workspace, propose } = agentOn(clinic);
    await propose("solve_rota", { date: "Friday" });
    expect(workspace.state.proposal.patch.map(({ after }) => after.shift.slice(0, 3))).toSatisfy(
      (days) => `${[...new Set(days)]}` === "fri",
    );
    await propose("solve_rota", { task: "absence", worker: "Hugh", date: "Monday", startOver: true });
    const { plan } = workspace.state.proposal;
    expect(plan.workers.find(({ id }) => id === "hugh").timeOff).toEqual([{ date: "2027-03-08" }]);
    expect(whoWorks(plan, "mon-early-check-in")).toEqual([expect.not.stringMatching("hugh")]);
  });

  test.each([
    [{ task: "absence", worker: "Hugh" }, /needs `worker` and `date`/],
    [{ task: "absence", worker: "Hugh", date: "Friday", until: "Monday" }, /ends before it starts/],
    [{ worker: "Hugh" }, /does not take worker/],
    [{ task: "mend", finding: "rest:nobody" }, /no finding/],
    [{ date: "Sunday" }, /No such shift/],
  ])("refuses %j", async (input, cause) =>
    expect(await agentOn(clinic).propose("solve_rota", input)).toMatchObject({
      code: "INVALID_INPUT",
      summary: expect.stringMatching(cause),
    }),
  );

  test("takes names and weekdays, and says what the changes break", async () => {
    const { workspace, propose } = agentOn(clinic);
    const added = {
      id: "extra",
      date: "Tuesday",
      start: "09:00",
      end: "12:00",
      role: "Observer",
      headcount: 1,
      at: "observation",
    };
    const changes = [
      { type: "add-shifts", shifts: [added] },
      { type: "assign", places: [{ shift: "extra", worker: "Kiran" }] },
    ];
    expect((await propose("stage_rota_changes", { changes })).breaks[0]).toContain("Kiran Dhillon has time off then");
    expect(workspace.state.proposal.plan.shifts.at(-1).date).toBe("2027-03-09");
  });

  test.each([
    { type: "unassign", ids: ["assignment-2"] },
    { type: "assign", places: [{ shift: "mon-early-consultation", worker: "nell", replaces: "assignment-2" }] },
    { type: "remove-workers", ids: ["Bethan"] },
    { type: "remove-shifts", ids: ["mon-early-consultation"] },
    { type: "update-shifts", shifts: [{ id: "mon-early-consultation", date: "Friday" }] },
    { type: "unpin-assignments", ids: ["assignment-2"] },
    { type: "set-rota", rota: { timeZone: "UTC", figures: { rest: 1 } } },
    { type: "update-workers", workers: [{ id: "hugh", payRate: 14.1 }] },
    { type: "add-workers", workers: [{ name: "Probe", roles: [], payRate: 14 }] },
  ])("cannot %j", async (change) => {
    const { workspace, propose } = agentOn(clinic);
    expect((await propose("stage_rota_changes", { changes: [change] })).ok).toBe(false);
    expect(workspace.state.proposal).toBeUndefined();
  });
});

test("the shortcuts work on what is selected", async () => {
  expect(await agentOn(clinic).call("cover_selected_shift")).toMatchObject({ code: "NOT_OFFERED" });
  const { workspace, screen, call, propose } = agentOn(clinic);
  screen.attention = { shifts: ["mon-early-check-in"], workers: ["hugh"] };
  expect(await call("cover_selected_shift")).toMatchObject({ shift: "mon-early-check-in", replaces: "assignment-1" });
  expect((await call("get_selected_worker")).people[0]).toMatchObject({ name: "Hugh Tennant" });
  await propose("cover_selected_worker", { date: "Monday" });
  expect(whoWorks(workspace.state.proposal.plan, "mon-early-check-in")).not.toContain("hugh");
});

describe("pay", () => {
  test("is not told by the wages of a few people, a proposal, or the sum over budget", async () => {
    const small = rota([worker("Ann", { payRate: 20 })], ["8 09:00-13:00"], { Ann: ["8 09:00-13:00"] }, { budget: 1 });
    const result = await agentOn(small).call("get_rota");
    expect(result).toMatchObject({ findings: [], summary: expect.stringContaining("Wages are withheld") });
    expect(result.cost).toBeUndefined();
    const { call, propose } = agentOn(clinic);
    await propose("solve_rota");
    expect((await call("get_rota", { of: "proposal" })).cost).toBeUndefined();
  });

  test("and all else that is private can differ, and no result does but the rough cost, hashes included", async () => {
    // Scaling by two leaves the solver's arithmetic exactly as it was.
    const planAt = (scale, secret) => ({
      ...clinic,
      rota: { ...clinic.rota, budget: 3000 * scale },
      workers: clinic.workers.map((each) => ({
        ...each,
        payRate: Math.round(each.payRate) * 6 * scale,
        email: `${secret}@example.org`,
        notes: secret,
      })),
    });
    const [who, what] = [clinic.workers, clinic.shifts].map((list) => fc.constantFrom(...list.map(({ id }) => id)));
    const of = fc.constantFrom("plan", "proposal");
    const change = fc.oneof(
      fc.record({ type: fc.constant("assign"), places: fc.record({ shift: what, worker: who }) }),
      fc.record({ type: fc.constant("remove-workers"), ids: who }),
      fc.record({ type: fc.constant("update-workers"), workers: fc.record({ id: who, maxHours: fc.nat(60) }) }),
    );
    const calls = fc.oneof(
      fc.tuple(
        fc.constant("get_rota"),
        fc.record({ of, show: fc.constantFrom("findings", "shifts", "people"), worker: who }, { requiredKeys: [] }),
      ),
      fc.tuple(fc.constant("find_cover"), fc.record({ of, shift: what })),
      fc.tuple(fc.constant("stage_rota_changes"), fc.record({ changes: change })),
      fc.tuple(
        fc.constant("solve_rota"),
        fc.record({ task: fc.constant("absence"), worker: who, date: fc.constantFrom("Mon", "Fri") }),
      ),
    );
    const property = fc.asyncProperty(fc.array(calls, { minLength: 3, maxLength: 5 }), async (sequence) => {
      const [one, other] = [agentOn(planAt(1, "first")), agentOn(planAt(2, "second"))];
      for (const [name, input] of sequence) {
        const [a, b] = await Promise.all(
          [one, other].map(({ call, propose }) => (/^s/.test(name) ? propose : call)(name, input)),
        );
        expect(a.code).not.toBe("FAILED");
        expect({ ...a, cost: undefined }).toEqual({ ...b, cost: undefined });
      }
    });
    await fc.assert(property, { seed: 9, numRuns: 25 });
  }, 60_000);
});
