const TITLES: Record<string, string> = {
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

/** A rota's rule in a venue's words. */
export const ruleTitle = (rule: string): string => TITLES[rule] ?? rule;

export const NOT_LEGAL_ADVICE = "These rules are the venue's settings, not legal advice.";
