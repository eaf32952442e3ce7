import {
  Colors,
  DxfWriter,
  LWPolylineFlags,
  point3d,
  TextHorizontalAlignment,
  TextVerticalAlignment,
  Units,
} from "@tarikjabiri/dxf";
import { leavesOf } from "../../../drawing/looks/door.ts";
import { cornersOfFixture } from "../../../drawing/looks/fixture.ts";
import { chairWidthOf, isTable, topOf } from "../../../drawing/looks/table.ts";
import { branchesOf } from "../../../drawing/routes.ts";
import { centreOf, type Figure, type Scene, sceneOf } from "../../../drawing/scene.ts";
import { gap } from "../../../geometry/gap.ts";
import { degreesOf, type Point, step } from "../../../geometry/point.ts";
import { disc, rectangle, type Shape, shape } from "../../../geometry/shape.ts";
import { type Item, nameOf, presenceOf } from "../../../plan/item.ts";
import { byId, type Plan } from "../../../plan/plan.ts";
import type { Route } from "../../../routes/route.ts";
import { besideOpening } from "../../../routes/thresholds.ts";
import { plain } from "../../paper/type/typesetter.ts";

/** Named so that an import of this file takes the first three for the building, and no other. */
const LAYERS = {
  OUTLINE: Colors.White,
  WALLS: Colors.White,
  COLUMNS: Colors.White,
  DOORS: Colors.Cyan,
  LEVELS: Colors.Magenta,
  ZONES: Colors.Red,
  FURNITURE: Colors.Blue,
  CHAIRS: Colors.Blue,
  STATIONS: Colors.Cyan,
  ROUTES: Colors.Green,
  TEXT: Colors.White,
};
type Layer = keyof typeof LAYERS;

const OWN_LAYERS: Partial<Record<Item["type"], Layer>> = {
  wall: "WALLS",
  door: "DOORS",
  zone: "ZONES",
  station: "STATIONS",
  platform: "LEVELS",
  ramp: "LEVELS",
  steps: "LEVELS",
};

/** In millimetres. */
const LETTERING = 150;
const CHAIR_DEPTH = 440;
/** The most characters that one line of a DXF file may hold. */
const LONGEST_TEXT = 250;

/** On one line, with nothing that a CAD program would take for a code, such as `%%d`, `%<` or `\U+`. */
const literal = (text: string): string =>
  [...plain(text)]
    .slice(0, LONGEST_TEXT)
    .join("")
    .replace(/%(?=[%<])|\\(?=[UM]\+)|\^/gi, "$& ");

/** CAD has y pointing up. */
const flipped = ([x, y]: Point): ReturnType<typeof point3d> =>
  point3d(Math.round(x * 100) / 100, -Math.round(y * 100) / 100 + 0);

/** The pieces of a wall, cut where its doors are. */
const withDoorGaps = ({ item, shapes }: Figure, { index }: Scene): Shape[] =>
  shapes.flatMap((piece) =>
    index
      .near(piece.box)
      .flatMap(({ doorway }) =>
        doorway?.pierced.some(({ id, run }) => id === item.id && gap(piece, shape(run)).width < 1) ? [doorway] : [],
      )
      .reduce((parts, doorway) => parts.flatMap((part) => besideOpening(part, doorway)), [piece]),
  );

class Drafter {
  readonly writer = new DxfWriter();

  line(points: Point[], layerName: Layer, closed = false): void {
    const flags = closed ? LWPolylineFlags.Closed : LWPolylineFlags.None;
    this.writer.addLWPolyline(
      points.map((point) => ({ point: flipped(point) })),
      { layerName, flags },
    );
  }

  shape({ core, radius }: Shape, layerName: Layer): void {
    if (core.length === 1) this.writer.addCircle(flipped(core[0]), radius, { layerName });
    else this.line(core, layerName, true);
  }

  text(text: string, at: Point, height = LETTERING): void {
    this.writer.addText(flipped(at), height, literal(text), {
      layerName: "TEXT",
      horizontalAlignment: TextHorizontalAlignment.Center,
      verticalAlignment: TextVerticalAlignment.Middle,
      secondAlignmentPoint: flipped(at),
    });
  }

  private chairs({ seats }: Figure, width: number, depth: number): void {
    for (const { at, facing } of seats()) {
      this.shape(rectangle({ x: at[0], y: at[1], rotation: degreesOf(facing) + 90 }, width, depth), "CHAIRS");
    }
  }

  figure(figure: Figure, scene: Scene): void {
    const { item, doorway, shapes, chairDepth } = figure;
    const layer = OWN_LAYERS[item.type] ?? (presenceOf(item) === "structure" ? "COLUMNS" : "FURNITURE");
    if (doorway) {
      const { centre, along, door } = doorway;
      this.line([step(centre, along, -door.width / 2), step(centre, along, door.width / 2)], layer);
      for (const { hinge, tip, length, from } of door.swing === "none" ? [] : leavesOf(doorway, 0)) {
        this.line([hinge, tip], layer);
        this.writer.addArc(flipped(hinge), length, 270 - from, 360 - from, { layerName: layer });
      }
    } else if (isTable(figure)) {
      this.shape(topOf(figure.item), layer);
      this.chairs(figure, chairWidthOf(figure), Math.min(CHAIR_DEPTH, chairDepth));
    } else if (item.type === "chairs") this.chairs(figure, item.seatWidth, item.seatDepth);
    else if (item.type === "station") this.shape(disc(centreOf(figure), scene.limits["turning-space"]), layer);
    else if (item.type === "wall") for (const piece of withDoorGaps(figure, scene)) this.shape(piece, layer);
    else if ("outline" in item) this.line(item.outline, layer, true);
    else if ("corners" in item) this.line(cornersOfFixture(item), layer, true);
    else if (item.type !== "note") for (const piece of shapes) this.shape(piece, layer);

    const isNamed = item.label || "number" in item || (layer === "FURNITURE" && "role" in item);
    if (item.type === "note") this.text(item.text, centreOf(figure));
    else if (isNamed && item.type !== "wall") this.text(nameOf(item), centreOf(figure));
  }
}

/** The plan at full size in millimetres, with its name and `subtitle` beneath it. A route is its centre line. */
export function writeDxf(plan: Plan, subtitle: string, routes: Route[]): string {
  const scene = sceneOf(plan);
  const { index, box } = scene;
  const drafter = new Drafter();
  drafter.writer.setUnits(Units.Millimeters);
  for (const [name, colour] of Object.entries(LAYERS)) drafter.writer.addLayer(name, colour, "Continuous");
  drafter.line(plan.room.outline, "OUTLINE", true);
  for (const figure of index.all.toSorted((a, b) => byId(a.item, b.item))) drafter.figure(figure, scene);
  for (const branch of branchesOf(routes)) drafter.line(branch, "ROUTES");
  const middle = (box.minX + box.maxX) / 2;
  drafter.text(plan.name, [middle, box.maxY + 1800], 2 * LETTERING);
  drafter.text(subtitle, [middle, box.maxY + 2300]);
  return drafter.writer.stringify();
}
