import fc from "fast-check";
import { expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { SEEDED } from "../app/canvas/room.ts";
import { expectSound } from "../support/editing.ts";
import { supper } from "../support/supper.ts";

// dispatch.test.ts tries every command once. This plays long games with those that could get round a pin between them.
const guestIds = supper().guests.map(({ id }) => id);
const guest = fc.constantFrom(...guestIds);
const table = fc.constantFrom("t1", "t2", "t3");
const seat = fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined });
const commandOf = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const one = (value) => fc.tuple(value);

const anyCommand = fc.oneof(
  commandOf("seat", { places: fc.array(fc.record({ guest, table, seat }), { minLength: 1, maxLength: 2 }) }),
  commandOf("swap", { pairs: one(fc.tuple(guest, guest)) }),
  ...["pin", "unpin", "unseat", "remove-guests"].map((type) => commandOf(type, { ids: one(guest) })),
  commandOf("add-guests", {
    guests: one(fc.record({ id: guest, name: fc.constant("Ann"), table, pinned: fc.boolean() })),
  }),
  commandOf("update-guests", { guests: one(fc.record({ id: guest, rsvp: fc.constant("declined") })) }),
  commandOf("remove", { ids: one(table) }),
  commandOf("update", { ids: one(table), set: fc.record({ seats: fc.integer({ min: 0, max: 5 }) }) }),
  commandOf("replace", { plan: fc.constant(supper()) }),
);

test("no run of an agent's commands unpins, moves or removes a pinned guest, or takes their chair", () => {
  const turns = fc.array(fc.array(anyCommand, { minLength: 1, maxLength: 3 }), { minLength: 5, maxLength: 15 });
  const seen = { committed: 0, LOCKED: 0, INVALID_INPUT: 0 };
  fc.assert(
    fc.property(fc.subarray(["tom", "zoe", "wei", "lan"], { minLength: 1, maxLength: 2 }), turns, (ids, turns) => {
      let { plan } = dispatch(supper(), [{ type: "pin", ids }], "person");
      for (const commands of turns) {
        const outcome = dispatch(plan, JSON.parse(JSON.stringify(commands)), "agent");
        seen[outcome.code ?? "committed"]++;
        if (!outcome.ok) continue;
        expectSound(plan, outcome);
        for (const { id, table, seat } of plan.guests.filter(({ pinned }) => pinned)) {
          expect(outcome.plan.guests.find((each) => each.id === id)).toMatchObject({
            table,
            pinned: true,
            ...(seat && { seat }),
          });
          const [had, has] = [plan, outcome.plan].map(({ items }) => items.find((item) => item.id === table).seats);
          expect(has).toBeGreaterThanOrEqual(Math.min(had, seat ?? 1));
        }
        plan = outcome.plan;
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
  expect(Math.min(seen.committed, seen.LOCKED)).toBeGreaterThan(50);
});
