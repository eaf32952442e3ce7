import { counted } from "../../audit/words.ts";
import { dayOf } from "../../crew/calendar.ts";
import { momentsIn } from "../../crew/time-zone.ts";
import { dayName, duration } from "../../crew/words.ts";
import { clockRange, DAY } from "../../plan/crew.ts";
import { same } from "../../plan/patch.ts";
import type { Published } from "../../receipts/receipt.ts";
import { oneLine } from "../sheets/cells.ts";
import { type Booking, calendarOf } from "./calendar.ts";
import { type Duty, dutiesByWorker, hoursOf, periodOf, withoutPastWeeks } from "./duties.ts";

/** What one person gets. It tells of their own shifts, and of nobody else. */
export interface Handout {
  worker: string;
  name: string;
  email?: string;
  shifts: number;
  subject: string;
  message: string;
  /** An iCalendar file. Absent if it would have no events. */
  calendar?: string;
  /** For their files, without an extension. No two in one publication are alike. */
  fileName: string;
}

const keyOf = ({ date, id }: Duty): string => `${date}-${id}`;

/** For each person, their shifts in each of these publications that they were given, oldest first. */
function toldBy(publications: Published[]): Map<string, Duty[][]> {
  const told = new Map<string, Duty[][]>();
  for (const { plan, circular } of publications) {
    const duties = dutiesByWorker(plan);
    for (const id of circular.to) told.set(id, [...(told.get(id) ?? []), duties.get(id) ?? []]);
  }
  return told;
}

function lineOf(duty: Duty): string {
  const { date, role, place, breakMinutes } = duty;
  const pause = breakMinutes > 0 && `${breakMinutes}-minute break`;
  return `${dayName(dayOf(date))}, ${hoursOf(duty)}: ${[role, place, pause].filter(Boolean).join(", ")}`;
}

/** A function that gives each name one that any file system takes, and that it has not given before. */
function fileNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const letters = [...name.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, " ")];
    const stem = `Shifts for ${letters.slice(0, 50).join("")}`.replace(/ +/g, " ").trim();
    let free = stem;
    for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${stem} ${n}`;
    taken.add(free.toLowerCase());
    return free;
  };
}

/** A function from a shift to the moments at which it starts and ends. */
function timer(timeZone: string): (duty: Duty) => Pick<Booking, "start" | "end"> {
  const moment = momentsIn(timeZone);
  return (duty) => {
    const [start, end] = clockRange(duty.start, duty.end).map(
      (minutes) => 60_000 * moment(dayOf(duty.date) * DAY + minutes),
    );
    return { start: new Date(start), end: new Date(Math.max(start, end)) };
  };
}

/**
 * The messages and calendar files of the last of a plan's publications. The earlier ones, oldest first, tell what each
 * person has been given before: a shift still to come that is no longer theirs is named, and cancelled.
 */
export function handoutsOf(publications: Published[]): Handout[] {
  const earlier = publications.slice(0, -1);
  const { plan: whole, receipt, circular } = publications[earlier.length];
  const plan = withoutPastWeeks(whole, Date.parse(receipt.body.issuedAt));
  const [venue, period, timeZone] = [oneLine(plan.name), periodOf(plan), plan.rota?.timeZone ?? "UTC"];
  const heading = { venue, note: circular.note, issuedAt: new Date(receipt.body.issuedAt), sequence: earlier.length };
  const [duties, told, chosen] = [dutiesByWorker(plan), toldBy(earlier), new Set(circular.to)];
  const [timed, fileNameFor] = [timer(timeZone), fileNamer()];
  // Ids repeat from plan to plan, and the first receipt's hash does not.
  const series = publications[0].receipt.hash.slice(0, 16);

  return (plan.workers ?? [])
    .filter(({ id }) => chosen.has(id))
    .map(({ id, name: written, email }) => {
      const [name, own, before] = [oneLine(written) || id, duties.get(id) ?? [], told.get(id) ?? []];
      const last = new Map(before.at(-1)?.map((duty) => [keyOf(duty), duty]));
      const once = new Map(before.flat().map((duty) => [keyOf(duty), duty]));
      for (const duty of own) once.delete(keyOf(duty));
      const gone = [...once.values()].filter((duty) => timed(duty).end > heading.issuedAt);
      const bookings = [...own, ...gone].map((duty, i): Booking => {
        const uid = `${series}-${encodeURIComponent(`${keyOf(duty)}/${id}`)}@floorproof`;
        return { duty, uid, ...timed(duty), cancelled: i >= own.length };
      });

      const mark = (duty: Duty): string => {
        const was = last.get(keyOf(duty));
        return before.length === 0 || same(was, duty) ? "" : was ? " (changed)" : " (new)";
      };
      const minutes = bookings
        .slice(0, own.length)
        .reduce((sum, { duty, start, end }) => sum + Math.max(0, (+end - +start) / 60_000 - duty.breakMinutes), 0);
      const dropped = gone.filter((duty) => last.has(keyOf(duty)));
      const paragraphs = [
        `Hello ${name},`,
        circular.note,
        own.length > 0
          ? [`Your shifts for ${period}:`, ...own.map((duty) => `- ${lineOf(duty)}${mark(duty)}`)].join("\n")
          : `You have no shifts for ${period}.`,
        dropped.length > 0 && ["You no longer work:", ...dropped.map((duty) => `- ${lineOf(duty)}`)].join("\n"),
        own.length > 0 &&
          `That is ${counted(own.length, "shift")} and ${duration(minutes)} of work. Times are the venue's (${timeZone}).`,
      ];
      return {
        worker: id,
        name,
        ...(email && { email }),
        shifts: own.length,
        subject: `Your shifts${venue && `: ${venue}`}, ${period}`,
        message: `${paragraphs.filter(Boolean).join("\n\n")}\n`,
        ...(bookings.length > 0 && { calendar: calendarOf(bookings, heading) }),
        fileName: fileNameFor(name),
      };
    });
}
