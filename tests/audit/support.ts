import { audit } from "../../src/audit/audit.ts";
import { parsePlan } from "../../src/plan/parse.ts";
import { box, entrance, room, station } from "../support/rooms.ts";

export { FOOT as FT, INCH as IN } from "../../src/geometry/length.ts";

/** By way of a file, so that every plan in these tests is one that the app would open. */
export const report = (plan) => audit(parsePlan(JSON.stringify(plan)));

export const findingsOf = (rule, plan) => report(plan).findings.filter((finding) => finding.rule === rule);

/** The level of a rule's worst finding. */
export const outcomeOf = (rule, plan) => {
  const { findings, rules } = report(plan);
  return findings.find((finding) => finding.rule === rule)?.level ?? rules[rule];
};

export const withItems = (plan, ...items) => ({ ...plan, items: [...plan.items, ...items] });

export const withFields = (plan, id, fields) => ({
  ...plan,
  items: plan.items.map((item) => (item.id === id ? { ...item, ...fields } : item)),
});

/** Two fixtures across a room 8 m deep, with a gap between them that runs for some length. */
export const barrier = (left, gap, length = 1000) => [
  box(`north${left}`, left, 0, left + length, 4000 - gap / 2),
  box(`south${left}`, left, 4000 + gap / 2, left + length, 8000),
];

/** An entrance at one end, a desk at the other, and whatever stands between. */
export const crossing = (pack, between = [], extra = {}) =>
  room(pack, 12000, 8000, [entrance("in", 0, 4000), station("desk", 10500, 4000), ...between], extra);

/** An 8 ft banquet table unless told otherwise, by its centre. */
export const trestle = (id, x, y, extra = {}) => ({
  id,
  type: "table",
  shape: "rect",
  x,
  y,
  width: 2438.4,
  depth: 762,
  seats: 8,
  ...extra,
});
