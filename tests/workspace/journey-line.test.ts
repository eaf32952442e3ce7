import { expect, test } from "vitest";
import { journeyLine } from "../../src/workspace/journey-line.ts";
import { smallHall } from "../support/small-hall.ts";

const round = { id: "j", label: "Round", stops: ["t1", "t2"] };
const second = { id: "k", label: "Trolley", stops: ["t2", "t1"], width: 1100 };

test.each([
  [[{ ...round, stops: ["t2", "t1"] }], "Round now goes Elm → Oak", true],
  [[{ ...round, width: 700 }], "Round is checked for a width of 700 mm", true],
  [[], "Round is removed", true],
  [[{ ...round, label: "Tour" }], "Round is renamed Tour", false],
  [[round, second], "Trolley is added, for a width of 1100 mm: Elm → Oak", false],
  [[second], "The journeys change: Trolley is added, for a width of 1100 mm: Elm → Oak; Round is removed", true],
])("a change to the journeys says what it is (%#)", (journeys, words, isWeaker) => {
  const { name, action, weakens } = journeyLine(smallHall({ journeys: [round] }), smallHall({ journeys }));
  expect(`${name} ${action}`).toBe(words);
  expect(weakens).toBe(isWeaker ? "No longer checked as it was: Oak → Elm, for a wheelchair." : undefined);
});
