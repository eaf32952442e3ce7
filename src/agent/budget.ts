import { z } from "zod";
import { counted } from "../audit/words.ts";
import { InputError } from "../plan/input-error.ts";
import type { Success } from "./tool.ts";

/** Chrome's guidance for one result, in characters of JSON. */
export const RESULT_BUDGET = 1_500;

export const pageSchema = z.int().min(1).optional().describe("Which page of the result, from 1.");

/** Kept free in every result, to say how its input was read. */
const COERCIONS_ROOM = 110;
const COUNT_ROOM = 30;
/** For the page numbers, and the note on them. */
const PAGING_ROOM = 110;

export const sizeOf = (entry: unknown): number => JSON.stringify(entry).length + 1;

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

/** How many more characters a result has room for. */
export const roomIn = (result: object): number => RESULT_BUDGET - COERCIONS_ROOM - sizeOf(result);

/**
 * A result with one page of a list, under the key `name`. Page 1 has all of `head`; later pages have only its revision
 * and `always`. The summary says what was left out, and how to get it.
 */
export function paged(head: Success, name: string, entries: unknown[], page = 1, always: object = {}): Success {
  const whole = { ...head, ...always, page, pages: 1, [name]: entries };
  // Saving a model a call is worth leaving room only to count the coercions.
  if (page === 1 && sizeOf(whole) <= RESULT_BUDGET - COUNT_ROOM) return whole;
  const brief: Success = { ok: true, summary: "", revision: head.revision, ...always };
  // The first page's room moves in steps, so that a slightly longer summary seldom shifts the pages after it.
  const [first, later] = [{ ...head, ...always }, brief].map((result) => roomIn(result) - PAGING_ROOM - name.length);
  const ends = [0, sizeOf(entries[0] ?? "") > first ? 0 : pageEnd(entries, 0, first - (first % 50))];
  while (ends[ends.length - 1] < entries.length) ends.push(pageEnd(entries, ends[ends.length - 1], later));
  const pages = ends.length - 1;
  if (page > pages) throw new InputError(`There is no page ${page}: this result has ${counted(pages, "page")}.`);
  const [start, end] = [ends[page - 1], ends[page]];
  const next = page < pages ? ` Ask for page ${page + 1}.` : "";
  const shown = end > start ? `entries ${start + 1} to ${end}` : "none";
  const note = pages > 1 && `Page ${page} of ${pages} shows ${shown} of ${entries.length}.${next}`;
  const result = page === 1 ? head : brief;
  const summary = sentences(result.summary, note);
  return { ...result, ...always, summary, page, pages, [name]: entries.slice(start, end) };
}

/** As many entries of each list as fit in `room`, taken from the lists in turn, and how many that leaves out. */
export function sharing<K extends string>(
  lists: Record<K, unknown[]>,
  room: number,
): { lists: Record<K, unknown[]>; leftOut: number } {
  const all = Object.values<unknown[]>(lists);
  const counts = all.map(() => 0);
  for (let round = 0, left = room; counts.includes(round); round++) {
    for (const [index, list] of all.entries()) {
      if (counts[index] < round || round >= list.length || sizeOf(list[round]) > left) continue;
      left -= sizeOf(list[round]);
      counts[index]++;
    }
  }
  const kept = Object.keys(lists).map((name, index) => [name, all[index].slice(0, counts[index])]);
  const leftOut = all.reduce((sum, { length }, index) => sum + length - counts[index], 0);
  return { lists: Object.fromEntries(kept), leftOut };
}

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");
