import type { Particulars } from "../../plan/people.ts";

/** One person on a list. Those who are not coming are entries too, so that a plan can be told of them. */
export interface Entry {
  row: number;
  said: Particulars;
  /** The list's own reference, such as a ticket number. */
  key?: string;
  /** Their id, in a list that Floorproof wrote. */
  id?: string;
  /** The table's number or label, as typed. */
  table?: string;
  seat?: number;
}

/** Something that a person should check. */
export interface Remark {
  row?: number;
  /** The id of the plan's guest whom it concerns. */
  guest?: string;
  message: string;
}

export const describeRemark = ({ row, message }: Remark): string => (row ? `Row ${row}: ${message}` : message);
