import type { Point } from "../../geometry/point.ts";
import { placed, rectangle } from "../../geometry/shape.ts";
import { nounOf, presenceOf } from "../../plan/item.ts";
import type { Fixture, Role } from "../../plan/items/fixture.ts";
import type { Pen } from "../pen.ts";
import { type LabelRoom, label } from "../text.ts";
import { labelRoomIn } from "./area.ts";
import type { Look } from "./look.ts";

type Oblong = Extract<Fixture, { shape: "rect" }>;

function panels(pen: Pen, item: Oblong): void {
  const cuts = (length: number): number[] => {
    const count = Math.max(1, Math.round(length / Math.max(900, 8 / pen.zoom)));
    return Array.from({ length: count - 1 }, (_, i) => ((i + 1) / count - 0.5) * length);
  };
  const across = cuts(item.width).map((x) => [placed(item, [x, -item.depth / 2]), placed(item, [x, item.depth / 2])]);
  const down = cuts(item.depth).map((y) => [placed(item, [-item.width / 2, y]), placed(item, [item.width / 2, y])]);
  pen.lines([...across, ...down], { stroke: pen.colours["ink-soft"] });
}

function rim(pen: Pen, item: Oblong): void {
  const inset = Math.min(160, item.width / 4, item.depth / 4);
  pen.shapes([rectangle(item, item.width - inset, item.depth - inset)], { stroke: pen.colours["ink-soft"] });
}

/** The faint lines that tell one plain rectangle from another. */
const DETAILS: Partial<Record<Role, (pen: Pen, item: Oblong) => void>> = {
  "dance-floor": panels,
  stage: rim,
  bar: rim,
  buffet: rim,
  toilet: rim,
};

export const cornersOfFixture = (item: Extract<Fixture, { shape: "polygon" }>): Point[] =>
  item.corners.map((corner) => placed(item, corner));

function labelRoom(item: Fixture): LabelRoom {
  if (item.shape === "polygon") return labelRoomIn(cornersOfFixture(item));
  const at: Point = [item.x, item.y];
  if (item.shape === "round") return { at, width: item.width * 0.88, depth: item.width * 0.62 };
  return { at, width: item.width, depth: item.depth, rotation: item.rotation };
}

export const fixture: Look<Fixture> = {
  level: (item) => (presenceOf(item) === "flooring" ? "flooring" : "furniture"),
  stretch: ({ shape }) => (shape === "polygon" ? undefined : shape === "round" ? "diameter" : "both"),
  turns: true,
  paint(pen, { item, shapes }): void {
    const { colours } = pen;
    const presence = presenceOf(item);
    const style =
      presence === "structure"
        ? { fill: colours.wall }
        : { fill: colours.furniture, stroke: colours["ink-soft"], opacity: presence === "flooring" ? 0.45 : undefined };
    if (item.shape === "polygon") pen.polygon(cornersOfFixture(item), style);
    else pen.shapes(shapes, style);
    if (presence === "structure") return;
    const detail = item.role && DETAILS[item.role];
    if (detail && item.shape === "rect") pen.faded(0.3, () => detail(pen, item));
    const text = item.label || (item.role && nounOf(item));
    if (!text || label(pen, text, labelRoom(item))) return;
    // A desk is known by its name, so one that is too small for it has it behind.
    if (item.shape !== "rect" || item.role !== "desk") return;
    const behind = placed(item, [0, -item.depth]);
    label(pen, text, { at: behind, width: 2 * item.width, depth: item.depth, rotation: item.rotation });
  },
};
