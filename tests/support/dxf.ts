// Writes small DXF files, tag by tag, so that a test can say exactly what a CAD program would.
import type { Point } from "../../src/geometry/point.ts";

type Tags = (string | number)[];

const at = ([x, y]: Point, code = 10): Tags => [code, x, code + 10, y];

export const entity = (type: string, layer: string, ...tags: Tags): Tags => [0, type, 8, layer, ...tags];

export const line = (layer: string, from: Point, to: Point): Tags => entity("LINE", layer, ...at(from), ...at(to, 11));

/** A corner's third number is its bulge. */
export const polyline = (layer: string, corners: number[][], closed = false): Tags =>
  entity(
    "LWPOLYLINE",
    layer,
    70,
    Number(closed),
    ...corners.flatMap(([x, y, bulge = 0]) => [...at([x, y]), 42, bulge]),
  );

export const box = (layer: string, x: number, y: number, width: number, depth: number): Tags =>
  polyline(
    layer,
    [
      [x, y],
      [x + width, y],
      [x + width, y + depth],
      [x, y + depth],
    ],
    true,
  );

export const circle = (layer: string, centre: Point, radius: number): Tags =>
  entity("CIRCLE", layer, ...at(centre), 40, radius);

export const arc = (layer: string, centre: Point, radius: number, from: number, to: number): Tags =>
  entity("ARC", layer, ...at(centre), 40, radius, 50, from, 51, to);

export const insert = (layer: string, name: string, place: Point, ...tags: Tags): Tags =>
  entity("INSERT", layer, 2, name, ...at(place), ...tags);

export const block = (name: string, entities: Tags[], base: Point = [0, 0]): Tags =>
  [[0, "BLOCK", 2, name], at(base), ...entities, [0, "ENDBLK"]].flat();

const INSUNITS = { in: 1, ft: 2, mm: 4, cm: 5, m: 6 };

interface Parts {
  unit?: keyof typeof INSUNITS;
  header?: Tags;
  tables?: Tags;
  blocks?: Tags[];
}

export function dxf(entities: Tags[], { unit, header = [], tables = [], blocks = [] }: Parts = {}): Buffer {
  const section = (name: string, tags: Tags): Tags => [[0, "SECTION", 2, name], tags, [0, "ENDSEC"]].flat();
  const sections = [
    section("HEADER", [...header, ...(unit ? [9, "$INSUNITS", 70, INSUNITS[unit]] : [])]),
    section("TABLES", tables),
    section("BLOCKS", blocks.flat()),
    section("ENTITIES", entities.flat()),
  ];
  return Buffer.from(`${[...sections.flat(), 0, "EOF"].join("\n")}\n`);
}

/**
 * A hall of 18 m by 12 m inside walls 300 mm thick, drawn in metres by a file that says millimetres. Gaps of 1.8 m and
 * 1.2 m are in the middle of its left and right walls. In the plan, its floor runs from [300, 300] to [18300, 12300].
 */
export const hallDxf = (): Buffer =>
  dxf(
    [
      polyline(
        "A-WALL",
        [
          [0, 5.1],
          [-0.3, 5.1],
          [-0.3, -0.3],
          [18.3, -0.3],
          [18.3, 5.4],
          [18, 5.4],
          [18, 0],
          [0, 0],
        ],
        true,
      ),
      polyline(
        "A-WALL",
        [
          [0, 6.9],
          [-0.3, 6.9],
          [-0.3, 12.3],
          [18.3, 12.3],
          [18.3, 6.6],
          [18, 6.6],
          [18, 12],
          [0, 12],
        ],
        true,
      ),
      insert("S-COLS", "PIER", [6, 9]),
      insert("S-COLS", "PIER", [12, 9], 41, -1),
      circle("FURNITURE", [9, 4], 0.9),
      entity("TEXT", "NOTES", 10, 9, 20, 6, 1, "Great Hall"),
      line("A-WALL", [-90_000, 40_000], [-89_999, 40_000]),
    ],
    { unit: "mm", blocks: [block("PIER", [box("0", 0, 0, 0.4, 0.4)])] },
  );
