import { type Group, type SeatingRule, seatingRuleSchema } from "../../../plan/people.ts";

export type RuleType = SeatingRule["type"];

/** What a preference weighs until someone says otherwise. */
export const USUAL_WEIGHT = 3;

/** Every field of every kind of rule, so that changing the kind loses nothing that was entered. */
export interface Draft {
  id: string;
  type: RuleType;
  weight?: number;
  note?: string;
  guests: string[];
  tables: string[];
  items: string[];
  group: Group;
  from: Group;
  by: string;
  max: number;
  maxTables?: number;
  distance?: number;
}

interface Form {
  label: string;
  /** How many guests it names, if it names any. */
  guests?: { least: number; most?: number };
  /** The label of its distance, if it can have one. */
  distance?: string;
}

export const FORMS: Record<RuleType, Form> = {
  together: { label: "Sit together", guests: { least: 2 } },
  "next-to": { label: "Sit next to each other", guests: { least: 2, most: 2 } },
  apart: { label: "Sit apart", guests: { least: 2 }, distance: "Least distance between their tables" },
  away: { label: "Keep one group away from another", distance: "Least distance between their tables" },
  "at-table": { label: "Sit at certain tables", guests: { least: 1 } },
  spread: { label: "Spread out by tag" },
  cluster: { label: "Cluster by tag" },
  near: { label: "Sit near something in the room", guests: { least: 1 }, distance: "Within" },
  far: { label: "Sit far from something in the room", guests: { least: 1 }, distance: "At least this far" },
};

export const draftOf = (start: Pick<Draft, "id" | "type"> & Partial<Draft>): Draft => ({
  guests: [],
  tables: [],
  items: [],
  group: [],
  from: [],
  by: "",
  max: 2,
  ...start,
});

const schemaOf = (type: RuleType): (typeof seatingRuleSchema.options)[number] =>
  seatingRuleSchema.options.find(({ shape }) => shape.type.value === type) ?? seatingRuleSchema.options[0];

export const hasField = (type: RuleType, field: keyof Draft): boolean => field in schemaOf(type).shape;

/** The draft's own kind's fields, whether or not they make a rule yet. */
export function ruleOf(draft: Draft): SeatingRule {
  const fields = Object.entries({ ...draft, note: draft.note?.trim() || undefined });
  const kept = fields.filter(([field, value]) => value !== undefined && hasField(draft.type, field as keyof Draft));
  return Object.fromEntries(kept) as unknown as SeatingRule;
}

const isEmpty = (group: Group): boolean => (Array.isArray(group) ? group.length === 0 : group.value === "");

/** What is still to be entered, if anything. */
export function lackOf(draft: Draft): string | undefined {
  const { type, guests } = draft;
  const { least = 0, most = Infinity } = FORMS[type].guests ?? {};
  if (guests.length < least || guests.length > most) {
    return least === 1 ? "Choose a guest." : `Choose ${least === most ? "exactly" : "at least"} two guests.`;
  }
  if (hasField(type, "tables") && draft.tables.length === 0) return "Choose a table.";
  if (hasField(type, "items") && draft.items.length === 0) return "Choose something in the room.";
  if (hasField(type, "items") && draft.distance === undefined) return "Give a distance.";
  if (hasField(type, "by") && draft.by === "") return "Choose a tag.";
  if (hasField(type, "group") && (isEmpty(draft.group) || isEmpty(draft.from))) return "Choose both groups.";
  return undefined;
}
