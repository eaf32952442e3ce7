import { type Command, InvalidArgumentError } from "commander";
import type { Result } from "../terminal.ts";

/** Declares some commands. Each loads its code only when it runs, so that a small audit starts fast. */
export type Syntax = (program: Command, show: (result: Promise<Result>) => Promise<void>) => void;

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

/** "Long tables" for `long-tables`. */
export const parseName = (text: string): string =>
  text.trim().toLowerCase().replace(/\s+/g, "-").replace("theater", "theatre");

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
