import { LIMIT_NAMES, LIMITS } from "../plan/limits.ts";
import { RULE_TITLES } from "./packs/pack.ts";

const ROTA_RULES = {
  qualification: "Qualification",
  availability: "Availability",
  "time-off": "Time off",
  curfew: "Under-18 curfew",
  "double-booking": "Double booking",
  rest: "Rest between shifts",
  "daily-hours": "Hours in a day",
  "weekly-hours": "Hours in a week",
  "days-in-a-row": "Days in a row",
  breaks: "Breaks",
  cover: "Required cover",
  open: "Open place",
  overstaffed: "Too many people",
  contract: "Contracted hours",
  overtime: "Overtime",
  budget: "Budget",
  "fair-share": "Fair shares",
  preference: "Preference",
};

const TITLES: Record<string, string> = {
  ...Object.fromEntries(LIMIT_NAMES.map((name) => [name, LIMITS[name].label])),
  ...RULE_TITLES,
  "taped-width": "Taped width",
  rota: "Rota",
  ...ROTA_RULES,
};

/** A rule or a limit in a venue's words. */
export const titleOf = (name: string): string => TITLES[name] ?? name;
