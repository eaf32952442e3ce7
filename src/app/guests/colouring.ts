import { create } from "zustand";
import { type Guest, needsSeat } from "../../plan/people.ts";
import { useApp, whenPlanOpens } from "../store.ts";
import { type Facet, tally } from "./facets.ts";

/** How one value is told from the rest: by its shape as much as by its colour. */
export interface Mark {
  /** An SVG path within 10 of the origin. */
  path: string;
  colour: string;
  hollow?: boolean;
}

const SHAPES = [
  "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0",
  "M-7.5-7.5h15v15h-15z",
  "M0-10L10 8H-10z",
  "M0-10L10 0L0 10L-10 0z",
  "M-3.5-9.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",
  "M0 10L10-8H-10z",
  "M0-10L3-3.8L10-3L5 2L6.2 9L0 5.6L-6.2 9L-5 2L-10-3L-3-3.8z",
  "M-8.5-8.5h17L2.5 0l6 8.5h-17l6-8.5z",
];

/** Each stands out at 3:1 from the floor, light or dark. None is the red of a failure. */
const COLOURS = ["#12919b", "#d9730d", "#c75aa8", "#4a86e0", "#7c9412", "#a3795a", "#8f78e0", "#b08a00"];
const GREY = "#7d858f";

/** The first eight are solid, and the next eight hollow. */
const MARKS: Mark[] = [false, true].flatMap((hollow) =>
  SHAPES.map((path, i) => ({ path, hollow, colour: COLOURS[(i + (hollow ? 3 : 0)) % COLOURS.length] })),
);
const OTHER: Mark = { path: "M-9-3.5h18v7h-18z", colour: GREY };
const NOT_GIVEN: Mark = { path: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", colour: GREY };

export interface Colouring {
  facet: Facet;
  legend: { label: string; mark: Mark; count: number }[];
  markOf(guest: Guest): Mark;
}

/** The commonest values each get a mark, in order of name, so that changing one guest's meal recolours nobody else. */
export function colouringOf(guests: Guest[], facet: Facet): Colouring {
  const values = tally(guests, facet, MARKS.length);
  const marks = new Map(values.map(({ value }, i) => [value, MARKS[i]]));
  const markOf = (guest: Guest): Mark => {
    const [value] = facet.valuesOf(guest);
    return value === undefined ? NOT_GIVEN : (marks.get(value) ?? OTHER);
  };
  const rest = Object.entries({ Others: OTHER, "Not given": NOT_GIVEN })
    .map(([label, mark]) => ({ label, mark, count: guests.filter((guest) => markOf(guest) === mark).length }))
    .filter(({ count }) => count > 0);
  const legend = [...values.map(({ value, count }, i) => ({ label: value, mark: MARKS[i], count })), ...rest];
  return { facet, legend, markOf };
}

export const useColouring = create<{ colouring?: Colouring }>(() => ({}));

export function colourBy(facet: Facet | undefined): void {
  const guests = (useApp.getState().plan.guests ?? []).filter(needsSeat);
  useColouring.setState({ colouring: facet && colouringOf(guests, facet) });
}

whenPlanOpens(() => colourBy(undefined));

useApp.subscribe(({ plan }, before) => {
  const facet = useColouring.getState().colouring?.facet;
  if (facet && plan.guests !== before.plan.guests) colourBy(facet);
});
