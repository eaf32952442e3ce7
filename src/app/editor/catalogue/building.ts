import { inches } from "../../../geometry/length.ts";
import { rectangleCorners } from "../../../geometry/shape.ts";
import type { Door } from "../../../plan/items/door.ts";
import type { Entry, Section } from "./entry.ts";
import { AT_ORIGIN, fixture } from "./furniture.ts";

const { id } = AT_ORIGIN;

const door = (name: string, width: number, uses: Partial<Door>): Entry => ({
  name,
  also: "door doorway",
  items: [{ ...AT_ORIGIN, type: "door", label: name, width: inches(width), ...uses }],
});

const roundFixture = (name: string, across: number, role?: "column"): Entry => ({
  name,
  also: role ? "pillar post" : "custom round",
  items: [{ ...AT_ORIGIN, type: "fixture", label: name, shape: "round", width: inches(across), ...(role && { role }) }],
});

export const BUILDING: Section[] = [
  {
    name: "Doors and walls",
    entries: [
      door("Entrance", 72, { entrance: true, exit: true, stepFree: true, swing: "out" }),
      door("Fire exit", 44, { exit: true, swing: "out" }),
      door("Inner door", 36, { stepFree: true }),
      {
        name: "Partition wall",
        draw: "wall",
        items: [
          {
            id,
            type: "wall",
            label: "Wall",
            points: [
              [-1500, 0],
              [1500, 0],
            ],
            thickness: 100,
          },
        ],
      },
      fixture("Column", [16, 16], "column", "square pillar post"),
      roundFixture("Round column", 16, "column"),
    ],
  },
  {
    name: "Levels",
    entries: [
      {
        name: "Raised area",
        also: "platform dais",
        draw: "platform",
        items: [{ id, type: "platform", label: "Raised area", outline: rectangleCorners(4000, 3000), height: 300 }],
      },
      {
        name: "Ramp",
        also: "slope wheelchair",
        items: [{ ...AT_ORIGIN, type: "ramp", label: "Ramp", width: inches(48), depth: inches(144) }],
      },
      {
        name: "Steps",
        also: "stairs treads",
        items: [{ ...AT_ORIGIN, type: "steps", label: "Steps", width: inches(48), depth: inches(24) }],
      },
    ],
  },
  {
    name: "Shapes",
    entries: [
      fixture("Rectangle", [48, 32], undefined, "custom box cabinet"),
      roundFixture("Circle", 40),
      {
        name: "Custom shape",
        also: "polygon piano",
        draw: "shape",
        items: [
          {
            ...AT_ORIGIN,
            type: "fixture",
            label: "Shape",
            shape: "polygon",
            corners: [
              [-1000, -750],
              [1000, -750],
              [500, 750],
              [-500, 750],
            ],
          },
        ],
      },
    ],
  },
  {
    name: "Zones and notes",
    entries: [
      {
        name: "Keep-clear zone",
        also: "fire lane aisle gangway",
        draw: "keep-clear",
        items: [{ id, type: "zone", label: "Keep clear", use: "keep-clear", outline: rectangleCorners(3000, 1200) }],
      },
      {
        name: "Named area",
        also: "zone",
        draw: "area",
        items: [{ id, type: "zone", label: "Area", use: "area", outline: rectangleCorners(3000, 2000) }],
      },
      {
        name: "Station",
        also: "wheelchair destination point",
        items: [{ ...AT_ORIGIN, type: "station", label: "Station" }],
      },
      { name: "Text note", also: "label", items: [{ ...AT_ORIGIN, type: "note", label: "Note", text: "Note" }] },
    ],
  },
];
