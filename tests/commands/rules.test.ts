import { expect, test } from "vitest";
import { after, furnished, refusal } from "../support/editing.ts";

const apart = { id: "r2", type: "apart", guests: ["g1", "g2"] };

test("rules are added, replaced where they stand, and removed", () => {
  const added = after(furnished(), { type: "add-rules", rules: [apart] });
  const spread = { id: "r1", type: "spread", by: "company", max: 2, weight: 3 };
  const updated = after(added, { type: "update-rules", rules: [spread] });
  expect(updated.rules).toEqual([spread, apart]);
  expect(after(updated, { type: "remove-rules", ids: ["r1"] }).rules).toEqual([apart]);
});

test("a rule must have the right id, and name guests who exist", () => {
  const refused = (type, ...rules) => refusal(furnished(), { type, rules });
  expect(refused("add-rules", { ...apart, id: "r1" })).toMatch(/already has the id "r1"/);
  expect(refused("add-rules", { ...apart, guests: ["g1", "g9"] })).toMatch(/"g9", who is not a guest/);
  expect(refused("update-rules", apart)).toMatch(/no rule with the id "r2"/);
  expect(refusal(furnished(), { type: "remove-rules", ids: ["r2"] })).toMatch(/no rule with the id "r2"/);
});
