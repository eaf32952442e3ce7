import { round } from "../support/rooms.ts";
import { ACCESS_CASES } from "./access-cases.ts";
import { AISLE_CASES } from "./aisle-cases.ts";
import { ESCAPE_CASES } from "./escape-cases.ts";
import { crossing } from "./support.ts";

const seated = (count) =>
  crossing("essentials", [round("t", 5000, 2000)], {
    guests: Array.from({ length: count }, (_, i) => ({ id: `g${i}`, name: `Guest ${i}`, table: "t" })),
  });

/** For each limit of each rule, a plan just inside it and one just outside. */
export const CASES = [...ACCESS_CASES, ...AISLE_CASES, ...ESCAPE_CASES, ["seating", "capacity", seated, 10, 11]].map(
  ([rule, name, planFor, inside, outside, level = "fail"]) => ({
    rule,
    name,
    inside: planFor(inside),
    outside: planFor(outside),
    level,
  }),
);
