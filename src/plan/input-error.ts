import type { z } from "zod";
import { clipped } from "./clipped.ts";

/** Bad input. The message names the place and the cause, and is fit to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}

const isRecord = (value: unknown): value is Record<PropertyKey, unknown> => typeof value === "object" && value !== null;

/** Someone's value, short enough for a message. */
export function quoted(value: unknown): string {
  if (isRecord(value)) return Array.isArray(value) ? "a list" : "an object";
  return clipped(typeof value === "string" ? JSON.stringify(value) : String(value), 60);
}

export function unknownId(noun: string, id: string): never {
  throw new InputError(`The plan has no ${noun} with the id ${quoted(id)}.`);
}

/** One schema failure in words, such as `items[2] ("t1").width must be more than 0, not -5.` */
export function describeIssue(issue: z.core.$ZodIssue, input: unknown, subject: string): string {
  let place = "";
  let value = input;
  for (const key of issue.path) {
    value = isRecord(value) ? value[key] : undefined;
    const id = isRecord(value) && typeof value.id === "string" ? ` (${quoted(value.id)})` : "";
    place += typeof key === "number" ? `[${key}]${id}` : `${place && "."}${String(key)}`;
  }
  return `${place || subject} ${causeOf(issue, value)}.`;
}

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined) return "is missing";
  const oneOf = (options: unknown[]): string => `must be ${options.map(quoted).join(" or ")}, not ${quoted(value)}`;
  const bound = (words: string, limit: number | bigint): string =>
    typeof value === "number"
      ? `must be ${words} ${limit}, not ${value}`
      : `must have ${words} ${limit} ${typeof value === "string" ? "characters" : "entries"}`;
  switch (issue.code) {
    case "unrecognized_keys":
      return `has the unknown key ${issue.keys.slice(0, 5).map(quoted).join(" and ")}`;
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union":
      if ("options" in issue && issue.options) return oneOf(issue.options);
      return issue.errors[0]?.[0] ? causeOf(issue.errors[0][0], value) : `cannot be ${quoted(value)}`;
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${quoted(value)}`;
    case "too_big":
      return bound(issue.inclusive ? "at most" : "less than", issue.maximum);
    case "too_small":
      return bound(issue.inclusive ? "at least" : "more than", issue.minimum);
    default:
      return issue.message;
  }
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "text",
  tuple: "a list",
};

/** The input itself, untouched, once it fits the schema. A misspelt key is named before the key it leaves missing. */
export function checked<S extends z.ZodType>(schema: S, input: unknown, subject: string): z.input<S> {
  const issues = schema.safeParse(input).error?.issues;
  if (!issues) return input as z.input<S>;
  const parent = String(issues[0].path.slice(0, -1));
  const misspelt = issues.find(({ code, path }) => code === "unrecognized_keys" && String(path) === parent);
  throw new InputError(describeIssue(misspelt ?? issues[0], input, subject));
}
