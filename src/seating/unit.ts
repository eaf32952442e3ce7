import type { Guest } from "../plan/people.ts";

/** Tables are numbered from 0 in order of id. This stands for no table. */
export const NOWHERE = -1;

/** Guests whom hard rules keep at one table, and who therefore move as one. */
export interface Unit {
  index: number;
  guests: Guest[];
  size: number;
  /** How many of them had a table. */
  seated: number;
  /** The tables that they had, once for each guest. */
  homes: number[];
  /** The table that every one of them had, if they may stay at it. */
  home: number;
  /** 1 for each table that they may use. Absent if they may use any. */
  allowed: Uint8Array | undefined;
  /** How many tables they may use. */
  choices: number;
}

export const mayUse = (unit: Unit, table: number): boolean => unit.allowed === undefined || unit.allowed[table] === 1;

/** How many guests it moves to put a unit at a table. */
export function movesTo(unit: Unit, table: number): number {
  let moves = unit.seated;
  for (const home of unit.homes) if (home === table) moves--;
  return moves;
}
