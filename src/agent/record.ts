import { clipped } from "../plan/clipped.ts";
import type { Happening } from "../workspace/activity.ts";
import { type Coercion, describeCoercion } from "./coerce.ts";
import type { ToolResult, Via } from "./tool.ts";

/** Dropped with their keys, since even "wheelchair: withheld" would tell. */
const PRIVATE_KEY = /note|mail|phone|contact|address|diet|allerg|meal|need|wheelchair$|imported|tags|pay|wage|rate$/i;
/** Contact details, or a pasted list that may hold anything. */
const PRIVATE_TEXT = /[@\n]/;

/** In characters, roughly. */
const ROOM = 2_500;
const LONGEST_TEXT = 600;
const MOST_DEPTH = 8;

/** A bounded copy of a call's input or result that is fit to keep, and whether anything private was left out. */
function keepable(whole: unknown): { value: unknown; withheld: boolean } {
  let [room, withheld] = [ROOM, false];
  const isPrivate = (pattern: RegExp, text: string): boolean => {
    const found = pattern.test(text);
    withheld ||= found;
    return found;
  };
  const copy = (value: unknown, depth: number): unknown => {
    room -= 12 + (typeof value === "string" ? Math.min(value.length, LONGEST_TEXT) : 0);
    if (typeof value === "string") return isPrivate(PRIVATE_TEXT, value) ? "(withheld)" : clipped(value, LONGEST_TEXT);
    if (typeof value !== "object" || !value) return typeof value === "bigint" ? String(value) : (value ?? null);
    const entries = Object.entries(value).filter(([key, each]) => each !== undefined && !isPrivate(PRIVATE_KEY, key));
    const kept: [string, unknown][] = [];
    for (const [key, each] of entries) {
      if (room <= 0 || depth >= MOST_DEPTH) break;
      kept.push([clipped(key), copy(each, depth + 1)]);
    }
    if (kept.length < entries.length) kept.push(["…", `${entries.length - kept.length} more`]);
    return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
  };
  return { value: copy(whole, 0), withheld };
}

interface Call {
  tool: string;
  title?: string;
  via?: Via;
  coercions: Coercion[];
  /** The result may say who has which diet or need. */
  tellsNeeds?: boolean;
  input: unknown;
  result: ToolResult;
  milliseconds: number;
}

/** A tool call as the activity keeps it. */
export function recordOf({ tool, title, via, milliseconds, coercions, tellsNeeds, ...call }: Call): Happening {
  const input = keepable(call.input ?? {});
  const { ok, code, revision } = call.result;
  // A refusal may quote the very value that was withheld.
  const isBare = tellsNeeds || (input.withheld && !ok);
  const result = isBare ? { ok, code, revision } : keepable({ ...call.result, coerced: undefined }).value;
  const told = coercions.filter(({ field }) => !PRIVATE_KEY.test(field)).map(describeCoercion);
  const coerced = told.length > 0 && { coerced: keepable(told).value as string[] };
  return {
    by: via ? "person" : "agent",
    kind: "call",
    text: `${title ? `Used “${title}”` : "Asked for an unknown tool"}${ok ? "" : ", and was refused"}.`,
    call: { tool: clipped(tool), ...(via && { via }), ok, input: input.value, ...coerced, result, milliseconds },
  };
}
