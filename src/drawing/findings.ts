import type { Finding } from "../audit/report.ts";
import { type Box, boxesMeet, boxOf, cornersOfBox } from "../geometry/box.ts";
import { formatLength, type Units } from "../geometry/length.ts";
import { add, type Point } from "../geometry/point.ts";
import { apronOf } from "../plan/doorways.ts";
import { outlineFigure } from "./figures.ts";
import { DASHED, type Pen } from "./pen.ts";
import { centreOf, figuresWith, type Scene } from "./scene.ts";
import { dimension } from "./symbols.ts";
import { write } from "./text.ts";
import { toPlan } from "./view.ts";

/** The part of the plan that a finding's sign or figure is painted on. */
export interface Mark {
  finding: string;
  box: Box;
}

/** More than this in view would hide the plan; the worst come first, and the list has them all. */
const MOST_MARKS = 150;

const SIGNS = { fail: "!", review: "?", advice: "i" };

/** "840 mm, needs 915". The second unit is left out where it repeats the first. */
export function shortfall(measured: number, required: number, units: Units): string {
  const [has, needs] = [formatLength(measured, units), formatLength(required, units)];
  const unitOf = (length: string): string => length.slice(length.indexOf(" "));
  return `${has}, needs ${unitOf(has) === unitOf(needs) ? needs.split(" ")[0] : needs}`;
}

/** Where a finding is marked, if anywhere. */
function placeOf(scene: Scene, { at, items }: Finding): Point | undefined {
  return at ?? figuresWith(scene, items).map(centreOf)[0];
}

/** In pixels. */
const SIGN_RADIUS = 9;

export function paintSign(pen: Pen, level: Finding["level"], at: Point, colour: string): void {
  pen.dot(at, SIGN_RADIUS, { fill: colour, stroke: pen.colours.floor, width: 1.5 });
  write(pen, [SIGNS[level]], pen.pixel(at), { size: 13, colour: pen.colours.surface });
}

/** A seating conflict is marked on every table that it concerns, clear of the table's number. */
function placesOf(pen: Pen, scene: Scene, finding: Finding): (Point | undefined)[] {
  if (finding.rule !== "seating") return [placeOf(scene, finding)];
  const lift = Math.max(300, (2 * SIGN_RADIUS) / pen.zoom);
  return figuresWith(scene, finding.items).map((table) => add(centreOf(table), [0, -lift]));
}

/** Returns the parts of the plan that a click on it may land on. */
function paintMark(pen: Pen, scene: Scene, finding: Finding, at: Point, colour: string): Box[] {
  const { span, measured, required, level } = finding;
  const spot = boxOf([at], SIGN_RADIUS / pen.zoom);
  if (span && measured !== undefined && required !== undefined) {
    const figure = dimension(pen, span, shortfall(measured, required, scene.units), colour);
    return figure ? [spot, boxOf(cornersOfBox(figure).map((pixel) => toPlan(pen.view, pixel)))] : [spot];
  }
  paintSign(pen, level, at, colour);
  return [spot];
}

/** Marks each finding where it is. The `chosen` one also shows what it cuts off. Grey unless `coloured`. */
export function paintFindings(pen: Pen, scene: Scene, findings: Finding[], coloured: boolean, chosen?: string): Mark[] {
  const { colours } = pen;
  const colourOf = ({ level }: Finding): string =>
    coloured && level !== "advice" ? colours[level] : colours["ink-soft"];
  const inView = (finding: Finding): boolean => {
    const at = placeOf(scene, finding);
    return at !== undefined && boxesMeet(boxOf([at]), pen.visible, 5000);
  };
  const picked = findings.filter(({ id }) => id === chosen);
  const shown = [...picked, ...findings.filter((finding) => finding.id !== chosen && inView(finding))];
  shown.splice(MOST_MARKS);
  for (const finding of shown) {
    const colour = colourOf(finding);
    const style = { fill: colour, opacity: 0.07, stroke: colour, width: finding.id === chosen ? 2.5 : 1 };
    const causes = figuresWith(scene, finding.items).filter(
      ({ item }) => item.type !== "wall" || finding.id === chosen,
    );
    for (const figure of causes) {
      const apron =
        finding.rule === "keep-clear" && figure.doorway && apronOf(figure.doorway, scene.limits["door-apron"]);
      if (apron) pen.shapes(apron, { ...style, dash: DASHED });
      else outlineFigure(pen, figure, style);
    }
  }
  for (const finding of picked) {
    const style = { stroke: colourOf(finding), width: 2, dash: [2, 3] };
    for (const figure of figuresWith(scene, finding.affects)) outlineFigure(pen, figure, style);
  }
  // Several findings often share one pinch, which is marked once: for the chosen one, or else the worst.
  const places = new Set<string>();
  return shown.flatMap((finding) =>
    placesOf(pen, scene, finding).flatMap((at) => {
      if (!at || places.has(String(at))) return [];
      places.add(String(at));
      return paintMark(pen, scene, finding, at, colourOf(finding)).map((box) => ({ finding: finding.id, box }));
    }),
  );
}
