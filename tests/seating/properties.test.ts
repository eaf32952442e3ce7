import fc from "fast-check";
import { expect, test } from "vitest";
import { audit, dispatch, seatMost, solveSeating, whyNot } from "../../src/index.ts";
import { standingsOf } from "../../src/seating/standings.ts";
import { offerSeating } from "../../src/workspace/seating.ts";
import { bruteForce, isSound, regretOf, shortfall, smallPlan } from "./brute-force.ts";

const numRuns = Number(process.env.RUNS ?? 150);
const forSmallPlans = (check, ...more) => fc.assert(fc.property(smallPlan, ...more, check), { seed: 6, numRuns });
const seatable = (plan) => {
  const result = solveSeating(plan);
  fc.pre(result.status === "optimal");
  return result.plan;
};

/** Every way to take `count` of a list. */
const choices = (list, count) =>
  count <= 0
    ? Array(count + 1).fill([])
    : list.flatMap((first, i) => choices(list.slice(i + 1), count - 1).map((rest) => [first, ...rest]));

/** The plan with no hard rule, pin or wheelchair but these. */
const heldTo = (plan, ids) => ({
  ...plan,
  guests: plan.guests.map((guest) => (ids.includes(guest.id) ? guest : { ...guest, pinned: false, wheelchair: false })),
  rules: plan.rules.filter(({ id }) => ids.includes(id)),
});

test("the audit finds just the rules that are broken", () =>
  forSmallPlans((plan) => {
    const found = audit(plan).findings.filter(
      ({ id, message }) => id.startsWith("seating:rule:") && message.includes(", but "),
    );
    const broken = plan.rules.filter((rule) => shortfall(plan, rule, plan.guests) > 0);
    expect(new Set(found.map(({ id, level }) => `${id.match(/r\d/)} ${level}`))).toEqual(
      new Set(broken.map(({ id, weight }) => `${id} ${weight ? "advice" : "fail"}`)),
    );
  }));

test("the solver matches brute force on moves and preferences, or names a minimal conflict", () =>
  forSmallPlans((plan) => {
    const best = bruteForce(plan);
    const { status, plan: after, moved, conflict, minimal } = solveSeating(plan);
    expect(status).toBe(best ? "optimal" : "impossible");
    if (best) {
      expect(after.guests.every(({ table, seat }) => table && seat) && isSound(plan, after.guests)).toBe(true);
      expect({ moves: moved.length, regret: regretOf(plan, after.guests) }).toEqual(best);
      expect(audit(after).verdict).toBe("pass");
      return;
    }
    expect([after, minimal]).toEqual([plan, true]);
    expect(bruteForce(heldTo(plan, conflict))).toBeUndefined();
    for (const i of conflict.keys()) expect(bruteForce(heldTo(plan, conflict.toSpliced(i, 1)))).toBeDefined();
  }));

test("the order of the lists changes nothing", () =>
  forSmallPlans((plan) => {
    const rules = plan.rules.map((rule) => (rule.guests ? { ...rule, guests: rule.guests.toReversed() } : rule));
    const reversed = {
      ...plan,
      items: plan.items.toReversed(),
      guests: plan.guests.toReversed(),
      rules: rules.toReversed(),
    };
    const [ours, theirs] = [solveSeating(plan), solveSeating(reversed)];
    expect({ ...theirs, plan: theirs.plan.guests.toReversed() }).toEqual({ ...ours, plan: ours.plan.guests });
  }));

test("a partial seating is sound, and has room for nobody whom it leaves out", () =>
  forSmallPlans((plan) => {
    const partial = seatMost(plan);
    const pinned = plan.guests.filter(({ pinned, table }) => pinned && table);
    expect(partial !== undefined).toBe(bruteForce(plan, pinned) !== undefined);
    if (!partial) return;
    const { guests } = partial.plan;
    expect(isSound(plan, guests)).toBe(true);
    expect(partial.unseated).toEqual(guests.filter(({ table }) => !table).map(({ id }) => id));
    for (const extra of partial.unseated) {
      expect(
        bruteForce(
          plan,
          guests.filter(({ id, table }) => table || id === extra),
        ),
      ).toBeUndefined();
    }
  }));

test("a partial seating seats as many as any can", () =>
  forSmallPlans((plan) => {
    const partial = seatMost(plan);
    fc.pre(partial !== undefined);
    const free = plan.guests.filter(({ pinned, table }) => !(pinned && table));
    for (const out of choices(free, partial.unseated.length - 1)) {
      expect(
        bruteForce(
          plan,
          plan.guests.filter((guest) => !out.includes(guest)),
        ),
      ).toBeUndefined();
    }
  }));

test("guests who keep their table keep their seat, unless someone at it needs a certain one", () =>
  forSmallPlans((plan) => {
    const { guests } = seatable(plan);
    const paired = plan.rules.flatMap((rule) => (rule.type === "next-to" ? rule.guests : []));
    for (const [i, { table, seat }] of plan.guests.entries()) {
      const company = plan.guests.filter((_, j) => guests[j].table === table);
      const isFussy = company.some(({ id, wheelchair }) => wheelchair || paired.includes(id));
      const isOwn = company.filter((other) => other.table === table && other.seat === seat).length === 1;
      const exists = seat <= plan.items.find(({ id }) => id === table)?.seats;
      if (guests[i].table === table && exists && isOwn && !isFussy) expect(guests[i].seat).toBe(seat);
    }
  }));

test("an offer is within an agent's rights, breaks no hard rule, and has a reason for each guest that it changes", () =>
  forSmallPlans(
    (plan, task) => {
      const answer = offerSeating(plan, task);
      const offer = answer.offer ?? answer.impasse?.partial?.offer;
      if (!offer) return;
      const outcome = dispatch(plan, offer.commands, "agent");
      expect(outcome.message).toBeUndefined();
      expect(audit(outcome.plan).verdict).toBe("pass");
      expect(Object.keys(offer.reasons.guests)).toEqual(outcome.patch.map(({ id }) => id).sort());
      for (const reason of Object.values(offer.reasons.guests)) {
        expect(reason).toMatch(/^[A-Z].*\.$/);
        expect(reason).not.toMatch(/undefined|wheelchair/);
      }
    },
    fc.constantFrom("everyone", "repair", "afresh"),
  ));

test("a rule stands as broken just when it is", () =>
  forSmallPlans((plan) => {
    const broken = standingsOf(plan).map(({ state }) => state === "broken");
    expect(broken).toEqual(plan.rules.map((rule) => shortfall(plan, rule, plan.guests) > 0));
  }));

test("a move is called possible just when the party could be seated there", () =>
  forSmallPlans((plan) => {
    const seated = seatable(plan);
    for (const table of ["t0", "t1", "t2"]) {
      const { possible, party, reasons } = whyNot(seated, "g0", table);
      const held = seated.guests.map((guest) => ({
        id: `hold-${guest.id}`,
        type: "at-table",
        guests: [guest.id],
        tables: [party.includes(guest.id) ? table : guest.table],
      }));
      expect(possible).toBe(solveSeating({ ...seated, rules: [...seated.rules, ...held] }).status === "optimal");
      expect(possible || reasons.length > 0).toBe(true);
    }
  }));
