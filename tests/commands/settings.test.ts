import { expect, test } from "vitest";
import { after, furnished, refusal } from "../support/editing.ts";

test("sets only what it is given", () => {
  const plan = after(furnished(), { type: "settings", units: "imperial" }, { type: "settings", name: "Gala" });
  expect(plan).toEqual({ ...furnished(), units: "imperial", name: "Gala" });
});

test("empty limits go back to the pack's", () => {
  const strict = after(furnished(), { type: "settings", limits: { "route-width": 1200 } });
  expect(strict.limits).toEqual({ "route-width": 1200 });
  expect(after(strict, { type: "settings", limits: {} })).toEqual(furnished());
});

test.each([{ limits: { "route-width": 1 } }, { pack: "us" }])("an agent cannot set %o", (fields) => {
  expect(refusal(furnished(), { type: "settings", ...fields }, "agent")).toMatch(/^NOT_ALLOWED/);
});
