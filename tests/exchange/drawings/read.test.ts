import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDxf } from "../../../src/exchange/drawings/dxf/read.ts";
import { planOfRoom } from "../../../src/exchange/drawings/plan.ts";
import { previewOf } from "../../../src/exchange/drawings/preview.ts";
import { boxOf } from "../../../src/geometry/box.ts";
import { distance, pathLength } from "../../../src/geometry/point.ts";
import { InputError } from "../../../src/plan/input-error.ts";
import { arc, block, box, circle, dxf, entity, hallDxf, insert, line, polyline } from "../../support/dxf.ts";

const FACE_DOWN = [230, -1];
const strokesOf = (...file) => readDxf(dxf(...file)).layers.flatMap(({ strokes }) => strokes);
/** With y up again, as it was written. */
const linesOf = (...file) =>
  strokesOf(...file).map(({ points }) => points.map(([x, y]) => [x, -y].map((n) => Math.round(n * 1e3) / 1e3 + 0)));
const boundsOf = (...file) => Object.values(boxOf(linesOf(...file).flat()));

describe("curves", () => {
  const hatch = (...tags) => entity("HATCH", "0", 10, 0, 20, 0, 91, 1, ...tags, 75, 0, 98, 1, 10, 99, 20, 99);
  const vertex = (x, y, ...tags) => entity("VERTEX", "0", 10, x, 20, y, ...tags);
  const controls = [10, 0, 20, 0, 10, 2, 20, 4, 10, 4, 20, 0];
  const knots = [0, 0, 0, 1, 1, 1].flatMap((knot) => [40, knot]);
  const mitre = (x) => [11, x, 21, 0, 13, 0, 23, 1, 74, 2, 41, 1, 41, 0, 74, 2, 41, -1, 41, 0];
  test.each([
    ["a circle", [circle("0", [5, 5], 2)], [3, 3, 7, 7]],
    ["an arc, anticlockwise", [arc("0", [0, 0], 2, 0, 90)], [0, 0, 2, 2]],
    ["an arc through 0°", [arc("0", [0, 0], 2, 270, 90)], [0, -2, 2, 2]],
    ["a mirrored arc", [[...arc("0", [5, 0], 2, 0, 90), ...FACE_DOWN]], [-7, 0, -5, 2]],
    [
      "a bulge",
      [
        polyline("0", [
          [0, 0, 1],
          [4, 0],
        ]),
      ],
      [0, -2, 4, 0],
    ],
    [
      "a bulge the other way",
      [
        polyline("0", [
          [0, 0, -1],
          [4, 0],
        ]),
      ],
      [0, 0, 4, 2],
    ],
    [
      "a bulge that closes its line",
      [
        polyline(
          "0",
          [
            [0, 0],
            [4, 0, 1],
          ],
          true,
        ),
      ],
      [0, 0, 4, 2],
    ],
    [
      "a mirrored bulge",
      [
        [
          ...polyline("0", [
            [0, 0, 1],
            [4, 0],
          ]),
          ...FACE_DOWN,
        ],
      ],
      [-4, -2, 0, 0],
    ],
    [
      "an old polyline",
      [entity("POLYLINE", "0"), vertex(0, 0, 42, 1), vertex(9, 9, 70, 16), vertex(4, 0), [0, "SEQEND"]],
      [0, -2, 4, 0],
    ],
    [
      "half an ellipse",
      [entity("ELLIPSE", "0", 10, 0, 20, 0, 11, 4, 21, 0, 40, 0.5, 41, 0, 42, Math.PI)],
      [-4, 0, 4, 2],
    ],
    ["a spline", [entity("SPLINE", "0", 71, 2, ...knots, ...controls)], [0, 0, 4, 2]],
    ["a solid", [entity("SOLID", "0", 10, 0, 20, 0, 11, 3, 21, 0, 12, 0, 22, 1, 13, 3, 23, 1)], [0, 0, 3, 1]],
    ["a three-cornered solid", [entity("SOLID", "0", 10, 1, 20, 1, 11, 3, 21, 1, 12, 1, 22, 2)], [1, 1, 3, 2]],
    [
      "a polyline in space, which has no plane to mirror",
      [entity("POLYLINE", "0", 70, 8, ...FACE_DOWN), vertex(1, 0), vertex(4, 2)],
      [1, 0, 4, 2],
    ],
    ["a closed multiline", [entity("MLINE", "0", 71, 2, ...mitre(0), ...mitre(5), ...mitre(7))], [0, -1, 7, 1]],
    ["a multiline", [entity("MLINE", "0", ...mitre(0), ...mitre(5))], [0, -1, 5, 1]],
    ["a hatch of corners", [hatch(92, 2, ...controls)], [0, 0, 4, 4]],
    [
      "a hatch of edges",
      [hatch(92, 0, 72, 1, 10, -2, 20, 0, 11, 2, 21, 0, 72, 2, 10, 0, 20, 0, 40, 2, 50, 0, 51, 180, 73, 1)],
      [-2, 0, 2, 2],
    ],
    [
      "a hatch with a clockwise ellipse",
      [hatch(92, 0, 72, 3, 10, 0, 20, 0, 11, 4, 21, 0, 40, 0.5, 50, 0, 51, 180, 73, 0)],
      [-4, -2, 4, 0],
    ],
    ["a hatch with a spline", [hatch(92, 0, 72, 4, 94, 2, ...knots, ...controls)], [0, 0, 4, 2]],
  ])("%s", (_name, entities, bounds) => expect(boundsOf(entities)).toEqual(bounds));

  test("any bulge gives an arc of the length that it stands for", () => {
    const bulges = fc.double({ min: 0.01, max: 5, noNaN: true });
    fc.assert(
      fc.property(bulges, fc.constantFrom(1, -1), (bulge, sign) => {
        const [{ points }] = strokesOf([
          polyline("0", [
            [1, 2, sign * bulge],
            [7, 10],
          ]),
        ]);
        const turn = 4 * Math.atan(bulge);
        expect(pathLength(points) / ((5 / Math.sin(turn / 2)) * turn)).toBeCloseTo(1, 3);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe("blocks", () => {
  const blocks = [
    block(
      "Hook",
      [
        polyline("0", [
          [1, 1],
          [4, 1],
          [4, 2],
        ]),
      ],
      [1, 1],
    ),
    block("Pair", [insert("0", "hook", [10, 0], 41, -1)]),
  ];
  test.each([
    [
      "moved",
      insert("A", "HOOK", [10, 20]),
      [
        [10, 20],
        [13, 20],
        [13, 21],
      ],
    ],
    [
      "scaled, then turned",
      insert("A", "Hook", [0, 0], 41, 2, 42, 3, 50, 90),
      [
        [0, 0],
        [0, 6],
        [-3, 6],
      ],
    ],
    [
      "mirrored by its scale",
      insert("A", "Hook", [10, 0], 41, -1),
      [
        [10, 0],
        [7, 0],
        [7, 1],
      ],
    ],
    [
      "mirrored by its plane",
      insert("A", "Hook", [10, 0], 50, 90, ...FACE_DOWN),
      [
        [-10, 0],
        [-10, 3],
        [-9, 3],
      ],
    ],
    [
      "mirrored twice over",
      insert("A", "Pair", [0, 5], 41, -1),
      [
        [-10, 5],
        [-7, 5],
        [-7, 6],
      ],
    ],
  ])("one is %s", (_name, placed, points) => {
    expect(linesOf([placed], { blocks })).toEqual([points]);
    expect(readDxf(dxf([placed], { blocks })).layers).toMatchObject([{ name: "A" }]);
  });

  test("one is repeated in columns and rows", () => {
    const starts = linesOf([insert("0", "Hook", [0, 0], 70, 2, 71, 2, 44, 10, 45, 20)], { blocks }).map(([at]) => at);
    expect(starts).toEqual([
      [0, 0],
      [10, 0],
      [0, 20],
      [10, 20],
    ]);
  });
});

test("what is skipped is counted, with the reason", () => {
  const stroke = line("0", [0, 0], [1, 0]);
  const { skipped } = readDxf(
    dxf([
      stroke,
      entity("TEXT", "0"),
      entity("TEXT", "0"),
      entity("3DSOLID", "0"),
      [...stroke, 67, 1],
      [...stroke, 60, 1],
      [...circle("0", [0, 0], 1), 210, 1, 230, 0],
      insert("0", "XREF", [0, 0]),
      entity("SPLINE", "0", 71, 3),
      entity("POLYLINE", "0", 70, 64),
    ]),
  );
  expect(skipped.map(({ count, type, reason }) => `${count} ${type}: ${reason}`)).toEqual([
    "2 TEXT: text or a dimension",
    "1 3DSOLID: not a line or a curve",
    "1 CIRCLE: not flat on the floor",
    "1 INSERT: its block is empty or in another file",
    "1 LINE: invisible",
    "1 LINE: on a printing sheet",
    "1 POLYLINE: no line to follow",
    "1 SPLINE: no line to follow",
  ]);
});

test("a file reads the same however it was saved", () => {
  const text = hallDxf().toString();
  const padded = text.replace(/^(\d+)\n(.*)\n/gm, "  $1\n$2 \n");
  for (const saved of [
    text.replaceAll("\n", "\r\n"),
    `\uFEFF${text}`,
    padded,
    `999\nA comment\n${text}`,
    text.replace("0\nEOF\n", ""),
  ]) {
    expect(readDxf(Buffer.from(saved))).toEqual(readDxf(hallDxf()));
  }
});

test("an older file's layer names are read in its code page", () => {
  const header = [9, "$ACADVER", 1, "AC1015", 9, "$DWGCODEPAGE", 3, "ANSI_1252"];
  const text = dxf([line("Wände", [0, 0], [1, 0]), line("\\U+0416", [0, 0], [1, 0])], { header }).toString();
  expect(readDxf(Buffer.from(text, "latin1")).layers.map(({ name }) => name)).toEqual(["Wände", "Ж"]);
});

describe("refusals", () => {
  const chain = (depth, fan) =>
    Array.from({ length: depth }, (_, i) =>
      block(`B${i}`, i + 1 < depth ? Array(fan).fill(insert("0", `B${i + 1}`, [0, 0])) : [box("0", 0, 0, 1, 1)]),
    );
  const placing = (blocks, ...tags) => dxf([insert("0", "B0", [0, 0], ...tags)], { blocks });
  test.each([
    ["an empty file", Buffer.from(" \n"), /is empty/],
    ["prose", Buffer.from("Dear Sam,\nthe plan is attached."), /not a DXF/],
    ["a DWG", Buffer.from("AC1032\0\0"), /DWG.*ASCII DXF/],
    ["a binary DXF", Buffer.from("AutoCAD Binary DXF\r\n\x1a\0"), /binary/],
    ["a picture", Buffer.from([0xff, 0xd8, 0, 0]), /plain text/],
    ["half a file", hallDxf().subarray(0, 500), /cut short/],
    [
      "a lost line",
      Buffer.from(hallDxf().toString().replace("8\nFURNITURE", "FURNITURE")),
      /line \d+ should hold a group code/,
    ],
    ["a word for a number", dxf([line("0", ["NaN", 0], [1, 1])]), /LINE at line \d+ has "NaN"/],
    ["only text", dxf([entity("TEXT", "0")]), /no lines.*1 TEXT/],
    ["a block in itself", placing([block("B0", [insert("0", "B0", [0, 0])])]), /contains itself/],
    ["blocks too deep", placing(chain(40, 1)), /nest over 32/],
    ["blocks that multiply", placing(chain(20, 10)), /over 500,000 entities/],
    ["an endless array", placing(chain(1, 1), 70, 30_000, 71, 30_000), /over 500,000 entities/],
    ["too many curves", placing([block("B0", [circle("0", [0, 0], 1)])], 70, 200, 71, 200), /over 3,000,000 points/],
    ["an oversized file", new Uint8Array(50_000_001), /over 50 MB/],
  ])("%s", (_name, bytes, message) => {
    expect(() => readDxf(bytes)).toThrow(InputError);
    expect(() => readDxf(bytes)).toThrow(message);
  });
});

test("a damaged file gives a plan or a refusal, and nothing else", () => {
  const lines = hallDxf().toString().split("\n");
  const values = fc.constantFrom(
    "",
    "0",
    "-1",
    "7",
    "42",
    "1e9",
    "1e99",
    "1e-99",
    "0.001",
    "LINE",
    "INSERT",
    "PIER",
    "x\n0",
  );
  let plans = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(lines.length - 1), values), { minLength: 1, maxLength: 3 }), (edits) => {
      const damaged = edits.reduce((all, [at, value]) => all.with(at, value), lines);
      try {
        const { room } = previewOf(readDxf(Buffer.from(damaged.join("\n"))));
        if (!room) return;
        const { outline } = planOfRoom(room, { name: "", pack: "essentials", units: "metric" }).room;
        expect(distance(outline[0], outline[1])).toBeGreaterThan(0);
        plans++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 2, numRuns: 300 },
  );
  expect(plans).toBeGreaterThan(50);
});
