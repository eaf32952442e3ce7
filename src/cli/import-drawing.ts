import { parse } from "node:path";
import { counted } from "../audit/words.ts";
import { describeSkipped } from "../exchange/drawings/drawing.ts";
import { readDxf } from "../exchange/drawings/dxf/read.ts";
import { chooseLayers, shortName, strokesOn } from "../exchange/drawings/layers.ts";
import { planOfRoom } from "../exchange/drawings/plan.ts";
import { roomFrom } from "../exchange/drawings/room/room.ts";
import { describeRoom } from "../exchange/drawings/room/words.ts";
import { UNIT_NAMES } from "../exchange/drawings/units.ts";
import { millimetresIn, type Unit } from "../geometry/parse-length.ts";
import { formatPlan } from "../plan/parse.ts";
import { readBytes, writeOutput } from "./files.ts";
import type { Result } from "./terminal.ts";

interface Options {
  unit: Unit;
  /** Names with commas between. */
  layers?: string;
  columns?: string;
  out: string;
}

const namesIn = (list?: string): string[] | undefined => list?.split(",").filter((name) => name.trim() !== "");

const listLine = (title: string, entries: string[]): string[] =>
  entries.length > 0 ? [`${title}: ${entries.join(", ")}.`] : [];

export async function importDrawingCommand(path: string, { unit, out, ...typed }: Options): Promise<Result> {
  const { drawing, layers, room } = await readBytes(path, (bytes) => {
    const drawing = readDxf(bytes);
    const layers = chooseLayers(drawing, { layers: namesIn(typed.layers), columns: namesIn(typed.columns) });
    const [walls, columns] = [layers.walls, layers.columns].map((names) => strokesOn(drawing, names));
    return { drawing, layers, room: roomFrom({ walls, columns, millimetres: millimetresIn(unit) }) };
  });
  const units = unit === "in" || unit === "ft" ? "imperial" : "metric";
  writeOutput(out, formatPlan(planOfRoom(room, { name: parse(path).name, pack: "essentials", units })), [path]);

  const { declaredUnit = unit, skipped } = drawing;
  const chosen = new Set([...layers.walls, ...layers.columns]);
  const unused = drawing.layers.map(({ name }) => name).filter((name) => !chosen.has(name));
  const { origin, openings, remarks } = room;
  return {
    ok: true,
    json: { declaredUnit: drawing.declaredUnit, layers: { ...layers, unused }, origin, openings, skipped, remarks },
    lines: [
      `Wrote ${out}: ${describeRoom(room, units)}`,
      ...(declaredUnit === unit ? [] : [`Read in ${UNIT_NAMES[unit]}; the file says ${UNIT_NAMES[declaredUnit]}.`]),
      ...listLine("Walls from", layers.walls.map(shortName)),
      ...listLine("Columns from", layers.columns.map(shortName)),
      ...listLine("Layers not used", unused.map(shortName)),
      ...listLine("Skipped", skipped.map(describeSkipped)),
      ...remarks,
      `It has no doors yet, and ${counted(openings.length, "gap")} in its walls. Open it in the app to add the doors and confirm one known length: until then its audit cannot pass.`,
    ],
  };
}
