import { test } from "@playwright/test";
import { dispatch, findGuestTable, readGuestList, readSheets, updateFromList } from "floorproof";
import { smallHall } from "../support/small-hall.ts";
import { printFigures } from "./measure.ts";

const word = (number) => `N${number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;

/** Couples with many namesakes. Each week, one guest in twenty is replaced and one in ten changes their meal. */
function listOf(guests, week) {
  const rows = Array.from({ length: guests }, (_, index) => {
    const person = index % 20 === 0 ? index + week * guests : index;
    const meal = index % 10 === week ? "Fish" : "Beef";
    return `${word(person % 89)},${word((person >> 1) % 997)},House ${person >> 1},${person}@example.com,yes,${meal}`;
  });
  return `First name,Last name,Household,Email,RSVP,Meal\n${rows.join("\n")}`;
}

async function timedImport(plan, text) {
  const start = process.cpuUsage();
  const list = readGuestList(findGuestTable(await readSheets(text)));
  const outcome = dispatch(plan, updateFromList(plan, list).commands, "agent");
  const { user, system } = process.cpuUsage(start);
  if (!outcome.ok) throw new Error(outcome.message);
  return { plan: outcome.plan, ms: (user + system) / 1000 };
}

test("importing a list, and then next week's", async () => {
  const hall = smallHall({ guests: [], rules: [] });
  await timedImport((await timedImport(hall, listOf(2000, 0))).plan, listOf(2000, 1));
  const figures = {};
  for (const guests of [200, 2000, 5000, 10_000, 20_000]) {
    const first = await timedImport(hall, listOf(guests, 0));
    const next = await timedImport(first.plan, listOf(guests, 1));
    figures[`${guests} guests, import`] = (first.ms * 1000) / guests;
    figures[`${guests} guests, re-import`] = (next.ms * 1000) / guests;
  }
  printFigures("Guest lists: microseconds of processor time for each guest", figures);
});
