import { z } from "zod";
import { flag, id, MAX, text } from "./fields.ts";

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

/** Dates and times are the venue's, as its clock shows them. */
export const date = z.iso.date({ error: "must be a date such as 2027-03-08" });
export const time = z.iso.time({ precision: -1, error: "must be a time such as 08:30" });
const word = z.string().min(1).max(200);
const hours = z.number().min(0).max(168);
const list = <S extends z.ZodType>(entry: S): z.ZodOptional<z.ZodArray<S>> => z.array(entry).max(500).optional();

/** Without `from` or `to`, a day starts or ends at midnight. A `to` that is no later than `from` is on the next day. */
const partOfDay = { from: time.optional(), to: time.optional() };

/** Some hours of every week. Without `days`, of every day. */
const weekly = z.strictObject({ days: z.array(z.enum(WEEKDAYS)).min(1).max(7).optional(), ...partOfDay });
export type Weekly = z.infer<typeof weekly>;

/** One day or, with `until`, every day up to and including that one. */
export const timeOffSchema = z
  .strictObject({ date, until: date.optional(), ...partOfDay })
  .refine(({ date, until = date }) => until >= date, "ends before it starts");
export type TimeOff = z.infer<typeof timeOffSchema>;

export const workerSchema = z.strictObject({
  id,
  name: text,
  email: text.optional(),
  roles: z.array(word).max(100),
  /** One that `expires` is good to the end of that day. */
  certificates: list(z.strictObject({ name: word, expires: date.optional() })),
  contractedHours: hours.optional(),
  /** A week. The venue's own limit holds too. */
  maxHours: hours.optional(),
  /** An hour. Private to the planner. */
  payRate: z.number().min(0).max(1e6).optional(),
  under18: flag,
  /** Absent if they can work at any time. */
  available: list(weekly),
  timeOff: list(timeOffSchema),
  prefers: list(weekly),
  avoids: list(weekly),
  /** Private to the planner. */
  notes: text.optional(),
});
export type Worker = z.infer<typeof workerSchema>;

/** No agent is told these, or may set them. */
export const PRIVATE_TO_PLANNER = { payRate: true, email: true, notes: true } as const;

export const shiftSchema = z.strictObject({
  id,
  /** The day on which it starts. An `end` that is no later than its `start` is on the next. */
  date,
  start: time,
  end: time,
  role: word,
  headcount: z.int().min(1).max(MAX.headcount),
  /** A station or a zone. */
  at: id.optional(),
  /** Needed as well as the role. */
  certificates: list(word),
  /** Neither worked nor paid. */
  breakMinutes: z.int().min(0).max(720).optional(),
});
export type Shift = z.infer<typeof shiftSchema>;

const assignmentSchema = z.strictObject({ id, shift: id, worker: id, pinned: flag });
export type Assignment = z.infer<typeof assignmentSchema>;

/** The venue's settings, which are not legal advice, and what each is unless the venue says otherwise. */
export const CREW_FIGURES = {
  rest: { label: "Rest between shifts", unit: "hours", usual: 11 },
  "split-gap": { label: "Longest gap within one spell of work", unit: "hours", usual: 1 },
  "daily-hours": { label: "Most in a day", unit: "hours", usual: 10 },
  "weekly-hours": { label: "Most in a week", unit: "hours", usual: 48 },
  "days-in-a-row": { label: "Most days in a row", unit: "days", usual: 6 },
  "break-after": { label: "Most without a break", unit: "hours", usual: 6 },
  "break-length": { label: "Shortest break", unit: "minutes", usual: 30 },
  "minor-rest": { label: "Under 18: rest between shifts", unit: "hours", usual: 12 },
  "minor-daily-hours": { label: "Under 18: most in a day", unit: "hours", usual: 8 },
  "minor-weekly-hours": { label: "Under 18: most in a week", unit: "hours", usual: 40 },
  "minor-break-after": { label: "Under 18: most without a break", unit: "hours", usual: 4.5 },
  "curfew-from": { label: "Under 18: no work from", unit: "o'clock", usual: 22 },
  "curfew-to": { label: "Under 18: no work until", unit: "o'clock", usual: 6 },
  "contract-slack": { label: "Allowed short of contracted hours", unit: "hours", usual: 2 },
  "overtime-after": { label: "Overtime starts after", unit: "hours", usual: 40 },
  "overtime-rate": { label: "Overtime pay", unit: "times", usual: 1.5 },
  "share-gap": { label: "Weekend or closing shifts above a colleague's", unit: "shifts", usual: 2 },
};
export type CrewFigure = keyof typeof CREW_FIGURES;

function isTimeZone(timeZone: string): boolean {
  // The list lacks aliases, but is many times quicker than the first formatter.
  if (Intl.supportedValuesOf("timeZone").includes(timeZone)) return true;
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const rotaSchema = z.strictObject({
  timeZone: word.refine(isTimeZone, "must be a time zone such as Europe/London"),
  /** Monday if left out. */
  weekStarts: z.enum(WEEKDAYS).optional(),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, "must be a currency's code, such as GBP")
    .optional(),
  /** For a week's wages. */
  budget: z.number().min(0).max(1e12).optional(),
  figures: z.partialRecord(z.enum(Object.keys(CREW_FIGURES) as CrewFigure[]), z.number().min(0).max(1000)).optional(),
  /** While any shift runs, `count` people at work must hold this role or certificate. */
  cover: z
    .array(z.strictObject({ holding: word, count: z.int().min(1).max(MAX.headcount) }))
    .max(20)
    .optional(),
});
export type RotaSettings = z.infer<typeof rotaSchema>;

/** What a plan holds of its crew. */
export const crewFields = {
  rota: rotaSchema.optional(),
  workers: z.array(workerSchema).max(MAX.workers).optional(),
  shifts: z.array(shiftSchema).max(MAX.shifts).optional(),
  assignments: z.array(assignmentSchema).max(MAX.assignments).optional(),
};

export const minutesOf = (clock: string): number => 60 * Number(clock.slice(0, 2)) + Number(clock.slice(3));

export const DAY = 24 * 60;

/** Minutes after a day's midnight, by the clock: the end may be on the next day. */
export function clockRange(from = "00:00", to = "00:00"): [from: number, to: number] {
  const [start, end] = [minutesOf(from), minutesOf(to)];
  return [start, end > start ? end : end + DAY];
}
