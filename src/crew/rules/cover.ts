import type { RotaSettings } from "../../plan/crew.ts";
import type { Member, Span } from "../model.ts";
import { holds } from "./fitness.ts";

/** A stretch of time in which some shift runs, and none starts or ends. */
interface Slice {
  start: number;
  end: number;
  /** The earliest shift that runs through it, whose day it belongs to. */
  span: Span;
}

/** One day's want of one kind of cover. */
export interface Gap {
  key: string;
  holding: string;
  count: number;
  slices: Slice[];
  /** Times the number of people missing. */
  minutes: number;
}

/** Required cover, such as a keyholder, kept up to date as people are put on shifts and taken off. */
export class Cover {
  /** In minutes, times the number of people missing. */
  missing = 0;
  readonly #slices: Slice[] = [];
  /** For each span, its first slice and the one after its last. */
  readonly #ranges: [number, number][];
  readonly #needs: { holding: string; count: number; present: Int32Array; holders: Map<number, boolean> }[];

  constructor(spans: Span[], needs: RotaSettings["cover"] = []) {
    const times = needs.length > 0 ? [...new Set(spans.flatMap(({ start, end }) => [start, end]))] : [];
    const sliceFrom = new Map<number, number>();
    let earliest = 0;
    for (const [i, start] of times.sort((a, b) => a - b).entries()) {
      sliceFrom.set(start, this.#slices.length);
      while (earliest < spans.length && spans[earliest].end <= start) earliest++;
      const span = spans.at(earliest);
      if (span && span.start <= start) this.#slices.push({ start, end: times[i + 1], span });
    }
    this.#ranges = spans.map(({ start, end }) => [sliceFrom.get(start) ?? 0, sliceFrom.get(end) ?? 0]);
    this.#needs = needs.map((need) => ({ ...need, present: new Int32Array(this.#slices.length), holders: new Map() }));
    for (const { count } of needs) for (const { start, end } of this.#slices) this.missing += count * (end - start);
  }

  /** Counts someone in to a shift, or with -1 out of it. */
  count(member: Member, span: Span, change: 1 | -1): void {
    const range = this.#ranges[span.rank];
    const pair = member.rank * this.#ranges.length + span.rank;
    for (const { holding, count, present, holders } of this.#needs) {
      if (!holders.has(pair)) holders.set(pair, holds(member, holding, span));
      if (!holders.get(pair)) continue;
      for (let i = range[0]; i < range[1]; i++) {
        const others = change > 0 ? present[i]++ : --present[i];
        if (others < count) this.missing -= change * (this.#slices[i].end - this.#slices[i].start);
      }
    }
  }

  gaps(): Gap[] {
    const gaps = new Map<string, Gap>();
    for (const { holding, count, present } of this.missing > 0 ? this.#needs : []) {
      for (const [i, slice] of this.#slices.entries()) {
        if (present[i] >= count) continue;
        const key = `${holding}:${slice.span.shift.date}`;
        const gap = gaps.get(key) ?? { key, holding, count, slices: [], minutes: 0 };
        gap.slices.push(slice);
        gap.minutes += (count - present[i]) * (slice.end - slice.start);
        gaps.set(key, gap);
      }
    }
    return [...gaps.values()];
  }

  /** The gaps that are new, or longer than they were. */
  widerThan(before: Gap[]): Gap[] {
    return this.gaps().filter(({ key, minutes }) => !before.some((old) => old.key === key && old.minutes >= minutes));
  }
}
