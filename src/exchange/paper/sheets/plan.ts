import { describeLooser, REHEARSAL } from "../../../audit/caveats.ts";
import { PACKS } from "../../../audit/packs.ts";
import type { Report, Verdict } from "../../../audit/report.ts";
import { isFault } from "../../../audit/report.ts";
import { counted, LEVEL_WORDS } from "../../../audit/words.ts";
import { centreOf, type Figure, type Scene, sceneOf } from "../../../drawing/scene.ts";
import { hasRoomFor, tag } from "../../../drawing/text.ts";
import { boxCentre, boxesMeet, sidesOf } from "../../../geometry/box.ts";
import type { Point } from "../../../geometry/point.ts";
import { numberInLabel } from "../../../plan/fresh.ts";
import { InputError } from "../../../plan/input-error.ts";
import { type Item, nameOf } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import type { Press } from "../edition.ts";
import { Flow } from "../flow.ts";
import { blankPage, INKS, type Page } from "../page.ts";
import { type Board, drawingBoxOf, fittedPage, mounted } from "../plan/board.ts";
import { isNamed } from "../plan/captions.ts";
import { legendOf } from "../plan/legend.ts";
import { paintPlan } from "../plan/paint.ts";
import { PaperPen } from "../plan/pen.ts";
import { extentOf, roundRatio, SURROUND, type Tiling, tilingOf } from "../plan/scales.ts";
import { MM } from "../sizes.ts";
import { putTable } from "../table.ts";

const PLAN_TITLE = EXPORT_KINDS["plan-pdf"].title;

/** What the checks of the layout came to. Seating is no part of a drawing. */
export interface Checked extends Pick<Report, "findings" | "routes" | "looserThanPack"> {
  verdict: Verdict;
  /** Whether to draw the routes and the findings. The title block has the verdict regardless. */
  drawn: boolean;
}

const MOST_SHEETS = 100;
/** A table's number can be read if the table is this many millimetres across on paper. */
const LEGIBLE_TABLE = 5;

function boardOf(scene: Scene, checked: Checked, ratio: number): Board {
  const { verdict, findings, looserThanPack, drawn } = checked;
  const faults = findings.filter(isFault).length;
  const looser = Object.keys(looserThanPack).length > 0 ? ", with looser limits" : "";
  const { title, escape: checksEscape } = PACKS[scene.plan.pack];
  const subject = {
    caption: "Checks of the layout",
    value: `${LEVEL_WORDS[verdict]}${faults > 0 ? `: ${counted(faults, "finding")}` : looser}`,
    detail: `${title} rules${checksEscape ? "" : ": exit capacity not checked"}`,
    colour: INKS[verdict],
  };
  return { title: PLAN_TITLE, ratio, legend: legendOf(scene, drawn ? checked : undefined), subject };
}

/** Tags the figures whose words did not fit, and adds them to the key. */
function tagForKey(pen: PaperPen, unlettered: Figure[], key: Map<Item, string>): void {
  for (const figure of unlettered.filter(
    (each) => (isNamed(each) || each.item.type === "note") && boxesMeet(each.box, pen.visible),
  )) {
    const [text, pixel] = [key.get(figure.item) ?? `K${key.size + 1}`, pen.pixel(centreOf(figure))];
    if (!hasRoomFor(pen, text, pixel)) continue;
    tag(pen, text, pixel, INKS["ink-soft"]);
    key.set(figure.item, text);
  }
}

function keyPages(press: Press, plan: Plan, checked: Checked, key: Map<Item, string>, landscape: boolean): Page[] {
  const findings = checked.drawn ? checked.findings : [];
  if (key.size + findings.length === 0) return [];
  const flow = new Flow(press, "Notes to the floor plan", landscape);
  if (findings.length > 0) {
    flow.heading("Findings");
    const columns = [
      { heading: "Level", share: 1.2, bold: true },
      { heading: "Finding", share: 6 },
      { heading: "Source", share: 3 },
    ];
    putTable(flow, columns, [
      { rows: findings.map(({ level, message, source }) => [LEVEL_WORDS[level], message, source]) },
    ]);
    flow.paragraph([...describeLooser({ ...checked, notCovered: [] }, plan.limits, plan.units), REHEARSAL].join(" "));
  }
  if (key.size > 0) {
    flow.heading("Key to labels that did not fit");
    flow.inColumnsOf(220);
    const rows = [...key].map(([item, text]) => [text, item.type === "note" ? item.text : nameOf(item)]);
    putTable(flow, [{ share: 1, bold: true }, { share: 5 }], [{ rows }]);
  }
  return flow.pages;
}

/**
 * The plan at 1 to `ratio`, over as many sheets as that takes. With no ratio it is fitted to one sheet, and if the
 * tables' numbers cannot be read there, closer sheets follow.
 */
export function planSheets(press: Press, plan: Plan, checked: Checked, ratio?: number): Page[] {
  const scene = sceneOf(plan);
  const extent = extentOf(scene);
  const key = new Map<Item, string>();
  const sheet = (page: Page, centre: Point, board: Board): { page: Page; unlettered: Figure[] } => {
    const pen = new PaperPen(press.type, drawingBoxOf(page), centre, board.ratio);
    const unlettered = paintPlan(pen, scene, checked.drawn ? checked : undefined);
    tagForKey(pen, unlettered, key);
    return { page: mounted(press, page, pen, scene, board), unlettered };
  };
  const fitted = fittedPage(press, scene);
  const tilingAt = (scale: number): Tiling & { page: Page } =>
    [fitted.page, blankPage(press.size, fitted.page.width < fitted.page.height)]
      .map((page) => ({ page, ...tilingOf(extent, drawingBoxOf(page), scale) }))
      .sort((a, b) => a.count - b.count)[0];
  const tiles = (scale: number): Page[] => {
    const { page, columns, count, centreOf: middleOf } = tilingAt(scale);
    if (count > MOST_SHEETS) {
      throw new InputError(
        `At 1:${scale} the plan would take ${count} sheets, and the most is ${MOST_SHEETS}. Choose a smaller scale.`,
      );
    }
    const board = boardOf(scene, checked, scale);
    return Array.from({ length: count }, (_, i) => {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      const place = count > 1 ? `: row ${row + 1} of ${count / columns}, column ${column + 1} of ${columns}` : "";
      return sheet(page, middleOf(column, row), { ...board, title: PLAN_TITLE + place }).page;
    });
  };
  const whole = (): Page[] => {
    const { page, unlettered } = sheet(fitted.page, boxCentre(extent), boardOf(scene, checked, fitted.ratio));
    const smallest = unlettered.reduce(
      (least, { item }) =>
        item.type === "table" && (item.number || numberInLabel(item))
          ? Math.min(least, item.width, item.shape === "rect" ? 2 * item.depth : Infinity)
          : least,
      Infinity,
    );
    const closer = roundRatio((0.75 * smallest) / LEGIBLE_TABLE, scene.units);
    return closer < fitted.ratio && tilingAt(closer).count <= MOST_SHEETS ? [page, ...tiles(closer)] : [page];
  };
  const pages = ratio ? tiles(ratio) : whole();
  return [...pages, ...keyPages(press, plan, checked, key, pages[0].width > pages[0].height)];
}

/** In points. */
const PICTURE = { least: 842, most: 2400 };

/** The plan on a page that is cut to its shape, for a picture. */
export function planPicture(press: Press, plan: Plan, checked: Checked): Page {
  const scene = sceneOf(plan);
  const extent = extentOf(scene);
  const sides = sidesOf(extent).map((side) => side * MM);
  const longest = Math.max(...sides);
  const ratio = Math.max(longest / PICTURE.most, Math.min(80, longest / (0.8 * PICTURE.least)));
  const probe = { width: PICTURE.least, height: PICTURE.least, marks: [] };
  const box = drawingBoxOf(probe);
  const [width, height] = sidesOf(box).map((inner, i) =>
    Math.ceil(sides[i] / ratio + 2 * SURROUND + PICTURE.least - inner),
  );
  const page = { width: Math.max(width, PICTURE.least), height, marks: [] };
  const pen = new PaperPen(press.type, drawingBoxOf(page), boxCentre(extent), ratio);
  paintPlan(pen, scene, checked.drawn ? checked : undefined);
  return mounted(press, page, pen, scene, { ...boardOf(scene, checked, ratio), unscaled: true });
}
