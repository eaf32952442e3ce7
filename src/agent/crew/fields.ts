import { z } from "zod";
import { date, time } from "../../plan/crew.ts";
import type { Situation, Tool } from "../tool.ts";

const hasCrew = ({ state: { plan } }: Situation): boolean => Boolean(plan.rota || plan.workers?.length);

export const WITH_A_CREW: Tool["offered"] = { while: "the plan has a crew", when: hasCrew };

/** What picks out shifts, as people speak of them. */
export const shiftFilter = {
  date: date.optional(),
  time: time.optional().describe("A time at which the shift is running, such as 14:30."),
  role: z.string().max(200).optional(),
};

/** The two ends of an absence. */
export const absence = {
  until: date.optional().describe("Their last day off, if it is not `date`."),
  from: time.optional().describe("When it starts on each day, if they are not off all day."),
  to: time.optional().describe("When it ends on each day."),
};
