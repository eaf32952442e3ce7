import { z } from "zod";
import { counted } from "../audit/words.ts";
import { InputError } from "../plan/input-error.ts";

/** Chrome's guidance for one result, in characters of JSON. */
export const RESULT_BUDGET = 1_500;

export const pageSchema = z.int().min(1).optional().describe("Which page of the result, from 1.");

export const clipped = (text: string, most = 80): string =>
  text.length > most ? `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, "")}…` : text;

const sizeOf = (entry: unknown): number => JSON.stringify(entry).length + 1;

/** Where a page that begins at `start` ends. It holds one entry at least, so that paging always gets on. */
function pageEnd(entries: unknown[], start: number, room: number): number {
  let end = start;
  for (let used = 0; end < entries.length; end++) {
    used += sizeOf(entries[end]);
    if (used > room && end > start) break;
  }
  return end;
}

/** As many of the first entries as fit in `room` characters. */
export const fitting = <T>(entries: T[], room: number): T[] => entries.slice(0, pageEnd(entries, 0, room));

export interface Page<T> {
  entries: T[];
  pages: number;
  /** Says what was left out and how to get it. Empty if nothing was. */
  note: string;
}

/** `room` is the characters for entries on the first page and on later ones. Being fixed, it keeps pages stable. */
export function paged<T>(entries: T[], page: number, room: { first: number; later: number }): Page<T> {
  const ends = [0, pageEnd(entries, 0, room.first)];
  while (ends[ends.length - 1] < entries.length) ends.push(pageEnd(entries, ends[ends.length - 1], room.later));
  const pages = ends.length - 1;
  if (page > pages) throw new InputError(`There is no page ${page}: this result has ${counted(pages, "page")}.`);
  const [start, end] = [ends[page - 1], ends[page]];
  const next = page < pages ? ` Ask for page ${page + 1}, or filter.` : "";
  const note =
    pages > 1 ? `Page ${page} of ${pages} shows entries ${start + 1} to ${end} of ${entries.length}.${next}` : "";
  return { entries: entries.slice(start, end), pages, note };
}

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");
