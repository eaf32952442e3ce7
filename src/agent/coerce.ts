import { parseLength } from "../geometry/parse-length.ts";
import { freshIds } from "../plan/fresh.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { itemSchema } from "../plan/item.ts";
import { LISTS, type ListName } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { dateMeant } from "./crew/dates.ts";
import { Directory, type Kind } from "./names.ts";
import { jsonSchemaOf, type Schema, variantsOf } from "./schema.ts";
import type { Tool } from "./tool.ts";

/** One place where a call was taken for what it plainly meant. */
export interface Coercion {
  /** The field's name. */
  field: string;
  /** Such as `"90 cm" as 900`. */
  took: string;
}

export const describeCoercion = ({ field, took }: Coercion): string => `${field}: ${took}`;

/** Fields in millimetres. "90 cm" means nothing as a weight or an angle. */
const LENGTH =
  /^([xy]|by|about|pitch|points|outline|corners|from|to|distance|onward|thickness|height)$|(width|depth|gap)$/i;
const DATE = /^(dates?|until|expires)$/;
const NUMBER = /^-?\d+(\.\d+)?$/;
const FLAGS = new Map([true, false].flatMap((flag) => [`${flag}`, flag ? "yes" : "no"].map((word) => [word, flag])));

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const spelling = (text: unknown): string =>
  String(text)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
const choicesOf = (schema: Schema): unknown[] | undefined => ("const" in schema ? [schema.const] : schema.enum);
const own = <T>(record: Record<string, T> | undefined, key: string): T | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** The list that a command adds to, if it does. */
const listAddedToBy = (command?: string): ListName | undefined =>
  LISTS.find((list) => command === (list === "items" ? "add" : `add-${list}`));

/** The variant of a union that a value is meant as. */
function variantFor(schema: Schema, value: unknown): Schema {
  const variants = variantsOf(schema);
  if (variants.length === 1) return variants[0];
  const type = Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
  const fits = (tag: string, { properties }: Schema): boolean => {
    const choices = isObject(value) && typeof value[tag] === "string" && choicesOf(properties?.[tag] ?? {});
    return !choices || choices.includes(spelling(value[tag]));
  };
  const matching = variants.filter((variant) => variant.type === type);
  if (matching.length === 0) return variants[0];
  return matching.find((variant) => fits("type", variant) && fits("shape", variant)) ?? {};
}

/** `update` may set any field of any item, so its schema says nothing of them. */
const itemField = (field: string): Schema =>
  variantsOf(jsonSchemaOf(itemSchema))
    .map(({ properties }) => own(properties, field))
    .find(Boolean) ?? {};

interface Place {
  field: string;
  /** The type of the command that it is in. */
  command?: string;
}

class Coercer {
  readonly coercions: Coercion[] = [];
  readonly #names: Record<string, Kind>;
  readonly #plan: Plan;
  readonly #directory: Directory;
  #fresh?: (stem: string) => string;

  constructor(plan: Plan, names: Record<string, Kind> = {}) {
    this.#plan = plan;
    this.#names = names;
    this.#directory = new Directory(plan);
  }

  /** Whatever it cannot make fit is left as it is, for the schema to refuse. */
  read(union: Schema, given: unknown, place: Place): unknown {
    const schema = variantFor(union, given);
    if (schema.type !== "array" && schema.type !== "object") return this.#scalar(schema, given, place);
    const value = this.#unpacked(schema, given, place);
    if (schema.type === "object") return isObject(value) ? this.#object(schema, value, place) : value;
    if (!Array.isArray(value)) return value;
    const entries = isObject(schema.items) ? schema.items : {};
    return value.map((entry, index) => this.read(schema.prefixItems?.[index] ?? entries, entry, place));
  }

  #took<T>({ field }: Place, what: string, value: T, as: string = quoted(value)): T {
    this.coercions.push({ field, took: `${what} as ${as}` });
    return value;
  }

  /** JSON that was sent as text, and one value where a list belongs. */
  #unpacked({ type, prefixItems }: Schema, given: unknown, place: Place): unknown {
    if (typeof given === "string" && /^\s*[[{]/.test(given)) {
      try {
        return this.#unpacked({ type, prefixItems }, this.#took(place, "text", JSON.parse(given), "JSON"), place);
      } catch {
        return given;
      }
    }
    const isLone = type === "array" && !prefixItems && !Array.isArray(given) && given !== null;
    return isLone ? this.#took(place, "one value", [given], "a list") : given;
  }

  #object(schema: Schema, given: Record<string, unknown>, place: Place): object {
    const command = place.command ?? (typeof given.type === "string" ? spelling(given.type) : undefined);
    const { properties, required = [], additionalProperties: rest } = schema;
    const fields = Object.entries(given).flatMap(([field, value]): [string, unknown][] => {
      const known = own(properties, field);
      const isNothing = known && value === null && !required.includes(field) && variantFor(known, null).type !== "null";
      if (isNothing) return this.#took({ field }, "null", [], "left out");
      const other = place.field === "set" ? itemField(field) : isObject(rest) ? rest : {};
      // The keys of a record, such as tags, are the user's own and name nothing.
      const at = { field: known || place.field === "set" ? field : place.field, command };
      return [[field, value === undefined ? value : this.read(known ?? other, value, at)]];
    });
    const record = Object.fromEntries(fields);
    const list = listAddedToBy(command);
    if (list && place.field === list && record.id === undefined) {
      this.#fresh ??= freshIds(this.#plan);
      const stem = list === "items" && typeof record.type === "string" ? record.type : list.slice(0, -1);
      record.id = this.#took({ field: "id" }, "none", this.#fresh(stem));
    }
    const added = list && !place.command && record[list];
    if (list && Array.isArray(added)) this.#directory.add(list, added.filter(isNameable(list)));
    return record;
  }

  #scalar(schema: Schema, given: unknown, place: Place): unknown {
    const { type } = schema;
    const { field, command } = place;
    const kind = own(this.#names, `${command}.${field}`) ?? own(this.#names, field);
    if (type === "string" && kind && (typeof given === "string" || typeof given === "number")) {
      const { id } = this.#directory.find(kind, String(given));
      return id === given ? id : this.#took(place, quoted(given), id);
    }
    if (type === "string" && typeof given === "number") return this.#took(place, quoted(given), String(given));
    if (typeof given !== "string") return given;
    const meant = this.#meaning(schema, given.trim(), field);
    return meant === undefined || meant === given ? given : this.#took(place, quoted(given), meant);
  }

  #meaning(schema: Schema, text: string, field: string): unknown {
    if (schema.type === "boolean") return FLAGS.get(text.toLowerCase());
    if (schema.type === "string" && DATE.test(field)) return dateMeant(text, this.#plan, Date.now());
    if (schema.type === "string") return choicesOf(schema)?.find((choice) => spelling(choice) === spelling(text));
    if (schema.type !== "number" && schema.type !== "integer") return undefined;
    if (schema.type === "integer" || !LENGTH.test(field)) return NUMBER.test(text) ? Number(text) : undefined;
    const length = parseLength(text);
    if (!length.ok) throw new InputError(`${field} cannot be ${quoted(text)}. ${length.message}`);
    return length.millimetres;
  }
}

/** A record has yet to meet its schema, and one that cannot be named is refused there. */
const isNameable =
  (list: ListName) =>
  (record: unknown): boolean =>
    list === "items"
      ? itemSchema.safeParse(record).success
      : isObject(record) &&
        typeof record.id === "string" &&
        (list === "rules" || list === "shifts" || typeof record.name === "string");

/**
 * A call's input with names turned into ids, "3" into 3 and "90 cm" into 900, and new records given the ids that they
 * lack. Throws an `InputError` for a name that fits no record of `plan`, or an `AmbiguousName`.
 */
export function coerced(tool: Tool, input: unknown, plan: Plan): { input: unknown; coercions: Coercion[] } {
  const coercer = new Coercer(plan, tool.names);
  return { input: coercer.read(jsonSchemaOf(tool.schema), input, { field: "input" }), coercions: coercer.coercions };
}
