import { counted } from "../../../audit/words.ts";
import { groupsOf } from "../../../plan/groups.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Plan } from "../../../plan/plan.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import { tally } from "../../setting-out/tally.ts";
import type { Press } from "../edition.ts";
import { Flow } from "../flow.ts";
import type { Page } from "../page.ts";
import { type Column, putTable } from "../table.ts";
import { guestName, NO_GUESTS, type Sitting, sittingsOf } from "./seated.ts";

const KITCHEN_TITLE = EXPORT_KINDS.kitchen.title;

/** With more meals than this, a column for each would be too narrow for its heading. */
const MOST_COLUMNS = 6;

const PLACE_COLUMNS: Column[] = [
  { heading: "Table", share: 2 },
  { heading: "Seat", share: 0.7 },
];

const mealOf = ({ meal }: Guest): string => meal?.trim() || "No meal chosen";
const dietsOf = ({ diet = [] }: Guest): string[] => tally(diet).map(([word]) => word);
const told = (counts: [string, number][]): string => counts.map(([word, count]) => `${count} ${word}`).join(", ");
const figure = (heading: string, bold = false): Column => ({ heading, share: 1.25, align: "right", bold });

function putTotals(flow: Flow, guests: Guest[]): void {
  const unsure = guests.filter(({ rsvp }) => rsvp === "maybe").length;
  flow.paragraph(`${counted(guests.length, "cover")}${unsure > 0 ? `, including ${unsure} who replied "maybe"` : ""}`, {
    size: 13,
    bold: true,
  });
  const having = groupsOf(guests, (guest) => mealOf(guest).toLowerCase());
  const rows = tally(guests.map(mealOf)).map(([meal, count]) => [
    `${count}`,
    meal,
    told(tally(having.get(meal.toLowerCase())?.flatMap(dietsOf) ?? [])),
  ]);
  putTable(
    flow,
    [
      { ...figure("Count", true), share: 0.8 },
      { heading: "Meal", share: 3 },
      { heading: "Diets among them", share: 6 },
    ],
    [{ rows }],
  );
}

function putMeals(flow: Flow, sittings: Sitting[], meals: string[]): void {
  const spread = meals.length <= MOST_COLUMNS;
  const rows = sittings.map(({ title, guests }) => {
    const counts = tally(guests.map(mealOf));
    const countOf = (meal: string): string =>
      `${counts.find(([word]) => word.toLowerCase() === meal.toLowerCase())?.[1] ?? "–"}`;
    const dieting = guests.filter((guest) => dietsOf(guest).length > 0).length;
    return [title, `${guests.length}`, ...(spread ? meals.map(countOf) : [told(counts)]), `${dieting || "–"}`];
  });
  const between = spread ? meals.map((meal) => figure(meal)) : [{ heading: "Meals", share: 7 }];
  flow.heading("Meals by table");
  putTable(
    flow,
    [{ heading: "Table", share: 2, bold: true }, figure("Covers", true), ...between, figure("With a diet")],
    [{ rows }],
  );
}

function putDiets(flow: Flow, sittings: Sitting[]): void {
  const rows = sittings.flatMap(({ title, guests }) =>
    guests
      .filter((guest) => dietsOf(guest).length > 0)
      .map((guest) => [title, `${guest.seat ?? ""}`, guestName(guest), mealOf(guest), dietsOf(guest).join(", ")]),
  );
  flow.heading("Diets and allergies by table");
  if (rows.length === 0) flow.paragraph("None is recorded.");
  else {
    const columns = [
      ...PLACE_COLUMNS,
      { heading: "Guest", share: 3 },
      { heading: "Meal", share: 2.2 },
      { heading: "Diet or allergy", share: 3, bold: true },
    ];
    putTable(flow, columns, [{ rows }]);
  }
}

/** When others have chosen, these are the ones to ask. */
function putUndecided(flow: Flow, sittings: Sitting[]): void {
  const undecided = sittings.flatMap(({ title, guests }) =>
    guests.filter(({ meal }) => !meal?.trim()).map((guest) => [title, `${guest.seat ?? ""}`, guestName(guest)]),
  );
  const covers = sittings.reduce((sum, { guests }) => sum + guests.length, 0);
  if (undecided.length === 0 || undecided.length * 2 > covers) return;
  flow.heading("Still to choose a meal");
  putTable(flow, [...PLACE_COLUMNS, { heading: "Guest", share: 8.2 }], [{ rows: undecided }]);
}

/** Totals, then each table's meals, then everyone with a diet. Guests with no table are fed too. */
export function kitchenSheet(press: Press, plan: Plan): Page[] {
  const flow = new Flow(press, KITCHEN_TITLE);
  const sittings = sittingsOf(plan);
  const guests = sittings.flatMap((sitting) => sitting.guests);
  if (guests.length === 0) flow.paragraph(NO_GUESTS);
  else {
    putTotals(flow, guests);
    putMeals(
      flow,
      sittings,
      tally(guests.map(mealOf)).map(([meal]) => meal),
    );
    putDiets(flow, sittings);
    putUndecided(flow, sittings);
  }
  return flow.pages;
}
