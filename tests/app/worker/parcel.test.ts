import fc from "fast-check";
import { expect, test } from "vitest";
import { Courier } from "../../../src/app/worker/parcel.ts";
import { clinic, dinner } from "../../support/workspace.ts";

const { guests, ...withoutGuests } = dinner;
const plans = [
  clinic,
  dinner,
  withoutGuests,
  { ...dinner, items: dinner.items.toReversed() },
  { ...dinner, name: "B" },
];
const inputs = [...plans, ...plans.map((plan) => ({ plan, guest: "rose" })), { text: "no plan" }, "text", undefined];

test("a worker gets each input whole and in its own order, whatever went before", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...inputs)), (sent) => {
      const [page, worker] = [new Courier(), new Courier()];
      for (const input of sent) {
        expect(JSON.stringify(worker.unpack(structuredClone(page.pack(input))))).toBe(JSON.stringify(input));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("guests are not sent again when a table moves", () => {
  const page = new Courier();
  expect(JSON.stringify(page.pack(dinner))).toContain(guests[0].name);
  expect(JSON.stringify(page.pack({ plan: { ...dinner, items: [...dinner.items] } }))).not.toContain(guests[0].name);
});
