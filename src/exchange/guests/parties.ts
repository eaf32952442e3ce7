import { counted } from "../../audit/words.ts";
import { MAX } from "../../plan/fields.ts";
import { groupsOf } from "../../plan/groups.ts";
import { InputError } from "../../plan/input-error.ts";
import { fold } from "../sheets/cells.ts";
import { filled } from "./details.ts";
import type { Remark } from "./entry.ts";
import { isHousehold, standInName } from "./names.ts";
import { type Household, type Person, unnamedPeople } from "./row.ts";

/** A row that names people, with what ties it to other rows. */
export interface Booking extends Household {
  row: number;
  party?: string;
  order?: string;
  /** The name of whoever brings them. */
  host?: string;
}

export function checkHeadcount(count: number): void {
  if (count > MAX.guests) throw new InputError(`That makes over ${MAX.guests} guests, the most that a plan can hold.`);
}

const headcount = (bookings: Booking[]): number => bookings.reduce((sum, { people }) => sum + people.length, 0);

/** One number given for the rows of a party or an order, once or on each, is its whole size. */
function fillToTotals(bookings: Booking[], remarks: Remark[]): void {
  const groups = groupsOf(bookings, ({ row, party, order }) =>
    party ? `party ${fold(party)}` : order ? `order ${order}` : `${row}`,
  );
  let added = 0;
  for (const group of groups.values()) {
    const totals = new Set(group.flatMap(({ total }) => total ?? []));
    const isWhole = totals.size === 1 && !totals.has(1);
    for (const rows of isWhole ? [group] : group.map((booking) => [booking])) {
      const { total, people, row } = rows.find((booking) => booking.total !== undefined) ?? rows[0];
      const [{ answer, details, name = "" }, named] = [people[0], headcount(rows)];
      if (total === undefined) {
        const isVague =
          named === 1 && (isHousehold(name) || /^and (family|kids|children)$/im.test(details.notes ?? ""));
        if (isVague) remarks.push({ row, message: `It does not say how many come with ${name}, so it counts as one.` });
      } else if (total > named) {
        people.push(
          ...unnamedPeople(total - named, { kind: "Guest", details: filled({ tags: details.tags }), answer }),
        );
        added += answer?.reply === "declined" ? 0 : total - named;
        checkHeadcount(added);
      } else if (total < named && answer?.reply !== "declined") {
        remarks.push({
          row,
          message: `It names ${counted(named, "person", "people")} but counts ${total}. All were kept.`,
        });
      }
    }
  }
}

const firstName = ({ people }: Booking): string | undefined => people.find(({ name }) => name)?.name;

/** Gives each row its party, in one spelling. A row with no name joins its order's first, or else the row above. */
function settleParties(bookings: Booking[], remarks: Remark[]): void {
  const labels = new Map<string, string>();
  for (const booking of bookings) {
    if (!booking.party) continue;
    booking.party = labels.get(fold(booking.party)) ?? booking.party;
    labels.set(fold(booking.party), booking.party);
  }
  const namesakes = new Map<string, number>();
  const partyOf = (host: Booking): string => {
    const name = firstName(host) ?? `Row ${host.row}`;
    while (!host.party) {
      const count = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, count);
      const label = count > 1 ? `${name} (${count})` : name;
      if (!labels.has(fold(label))) host.party = label;
    }
    labels.set(fold(host.party), host.party);
    return host.party;
  };
  const orders = groupsOf(bookings.filter(firstName), ({ order }) => order);
  const named = groupsOf(bookings, (booking) => fold(firstName(booking) ?? ""));
  for (const booking of bookings) {
    const hosts = booking.host ? named.get(fold(booking.host)) : undefined;
    if (hosts?.length === 1) booking.party ??= partyOf(hosts[0]);
    else if (booking.host)
      remarks.push({ row: booking.row, message: `No one row is for their host, ${booking.host}.` });
  }
  let above: Booking | undefined;
  for (const booking of bookings) {
    const host = firstName(booking) ? booking : booking.order ? orders.get(booking.order)?.[0] : above;
    if (host && !booking.party && (host !== booking || booking.people.length > 1)) booking.party = partyOf(host);
    if (host === booking) above = booking;
  }
}

/** An unnamed guest takes the name of the nearest host above them in their party, and stays away if the host does. */
function nameTheUnnamed(bookings: Booking[]): void {
  for (const party of groupsOf(bookings, ({ party, row }) => (party ? `party ${party}` : `${row}`)).values()) {
    const hostIn = ({ people }: Booking): Person | undefined => people.find(({ name }) => name);
    const hosts = party.map(hostIn);
    const counts = new Map<string, number>();
    let host = hosts.find(Boolean);
    for (const [index, booking] of party.entries()) {
      host = hosts[index] ?? host;
      const hostName = host?.name ?? booking.party ?? booking.order ?? `row ${booking.row}`;
      for (const person of booking.people.filter(({ name }) => !name)) {
        const count = (counts.get(person.kind + hostName) ?? 0) + 1;
        counts.set(person.kind + hostName, count);
        person.name = standInName(person.kind, count, hostName);
        if (host?.answer?.reply === "declined" && person.answer?.reply !== "attending") person.answer = host.answer;
      }
    }
  }
}

/** Completes the rows in place: everyone whom they count is there, with a name and, if not alone, a party. */
export function completeParties(bookings: Booking[], remarks: Remark[]): void {
  fillToTotals(bookings, remarks);
  settleParties(bookings, remarks);
  nameTheUnnamed(bookings);
}
