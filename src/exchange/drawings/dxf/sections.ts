import type { Unit } from "../../../geometry/parse-length.ts";
import type { Point } from "../../../geometry/point.ts";
import { InputError } from "../../../plan/input-error.ts";
import { DRAWING_MAX } from "../drawing.ts";
import { type Entity, pointIn } from "./entities.ts";
import { type DxfRecord, nameIn, numberIn, partsOf, recordsOf } from "./records.ts";

export interface Block {
  name: string;
  /** The point of it that an insert places. */
  base: Point;
  entities: Entity[];
}

/** What a file holds. Names of blocks and layers ignore letter case, so the keys are in capitals. */
export interface Sections {
  unit?: Unit;
  layers: Map<string, { name: string; hidden: boolean }>;
  blocks: Map<string, Block>;
  model: Block;
}

const INSUNITS: Record<number, Unit> = { 1: "in", 2: "ft", 4: "mm", 5: "cm", 6: "m" };

function unitIn(header: DxfRecord): Unit | undefined {
  const variable = partsOf(header, 9).find((part) => nameIn(part, 9)?.toUpperCase() === "$INSUNITS");
  return variable && INSUNITS[numberIn(variable, 70)];
}

export const tooLarge = (limit: number, what: string): InputError =>
  new InputError(
    `The drawing comes to over ${limit.toLocaleString("en")} ${what}, the most that can be read. Save only the floor that you need.`,
  );

export function readSections(bytes: Uint8Array): Sections {
  const sections: Sections = { layers: new Map(), blocks: new Map(), model: { name: "", base: [0, 0], entities: [] } };
  let section: string | undefined;
  let block: Block | undefined;
  let count = 0;
  for (const record of recordsOf(bytes)) {
    const { type } = record;
    if (type === "SECTION") {
      section = nameIn(record, 2)?.toUpperCase();
      block = section === "ENTITIES" ? sections.model : undefined;
      if (section === "HEADER") sections.unit = unitIn(record);
    } else if (type === "ENDSEC" || type === "ENDBLK") {
      block = undefined;
    } else if (type === "LAYER" && section === "TABLES") {
      const name = nameIn(record, 2) ?? "";
      const [isFrozen, isOff] = [numberIn(record, 70) % 2 === 1, numberIn(record, 62) < 0];
      sections.layers.set(name.toUpperCase(), { name, hidden: isFrozen || isOff });
    } else if (type === "BLOCK") {
      block = { name: nameIn(record, 2) ?? "", base: pointIn(record), entities: [] };
      sections.blocks.set(block.name.toUpperCase(), block);
    } else if (block && type !== "SEQEND") {
      if (++count > DRAWING_MAX.entities) throw tooLarge(DRAWING_MAX.entities, "entities");
      if (type === "VERTEX") block.entities.at(-1)?.vertices.push(record);
      else block.entities.push({ ...record, vertices: [] });
    }
  }
  return sections;
}
