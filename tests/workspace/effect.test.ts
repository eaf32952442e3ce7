import { expect, test } from "vitest";
import { effectOf } from "../../src/workspace/effect.ts";

const pinch = (id, fields = {}) => ({ id, level: "fail", measured: 800, required: 915, affects: ["bar"], ...fields });
const reportOf = (findings) => ({ verdict: "fail", findings, routes: [], legs: [] });

test("sorts findings into fixed, new or worse, and remaining, leaving out advice and a pinch that only moved", () => {
  const before = [
    ...["moved", "same", "wider", "narrower", "spreads"].map((id) => pinch(id)),
    pinch("gone", { affects: ["toilet"] }),
    pinch("confirmed", { level: "review" }),
  ];
  const after = [
    pinch("same"),
    pinch("wider", { measured: 900 }),
    pinch("narrower", { measured: 700 }),
    pinch("spreads", { affects: ["bar", "stage"] }),
    pinch("confirmed"),
    pinch("new"),
    pinch("hint", { level: "advice" }),
  ];
  const { fixes, breaks, remains } = effectOf(reportOf(before), reportOf(after), []);
  expect([fixes, breaks, remains].map((findings) => findings.map(({ id }) => id))).toEqual([
    ["gone"],
    ["narrower", "spreads", "confirmed", "new"],
    ["same", "wider"],
  ]);
});
