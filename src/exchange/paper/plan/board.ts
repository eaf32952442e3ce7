import type { Scene } from "../../../drawing/scene.ts";
import type { Box } from "../../../geometry/box.ts";
import { boxOf, sidesOf } from "../../../geometry/box.ts";
import { formatLength } from "../../../geometry/length.ts";
import { scaleText } from "../../export/options.ts";
import { bodyOf, type Press } from "../edition.ts";
import { blankPage, INKS, type Page, panel } from "../page.ts";
import { PAPER_SIZES } from "../sizes.ts";
import { type Entry, LEGEND_HEIGHT, legendMarks } from "./legend.ts";
import type { PaperPen } from "./pen.ts";
import { extentOf, roundRatio, tightRatio } from "./scales.ts";
import { type Cell, FRAME, SCALE_BAR_WIDTH, scaleBar, TITLE_BLOCK_HEIGHT, titleBlock } from "./title-block.ts";

/** A narrower page has its scale bar on a row of its own, above the legend. */
const WIDE = 820;

const keyHeightOf = ({ width }: Page): number => (width > WIDE ? 1 : 2) * LEGEND_HEIGHT + 2;

/** The part of a page that its drawing may take. */
export function drawingBoxOf(page: Page): Box {
  const body = bodyOf(page);
  return { ...body, maxY: body.maxY - TITLE_BLOCK_HEIGHT - keyHeightOf(page) };
}

/** The paper, turned whichever way shows all of a plan larger, and the round scale at which it does. */
export function fittedPage({ size }: Press, scene: Scene): { page: Page; ratio: number } {
  const extent = extentOf(scene);
  const [best] = [blankPage(size, true), blankPage(size)]
    .map((page) => ({ page, tight: tightRatio(extent, drawingBoxOf(page)) }))
    .sort((a, b) => a.tight - b.tight);
  return { page: best.page, ratio: roundRatio(best.tight, scene.units) };
}

/** What a drawing says of itself. */
export interface Board {
  title: string;
  ratio: number;
  legend: Entry[];
  /** The third cell of the title block, which differs with the drawing's purpose. */
  subject: Omit<Cell, "share">;
  /** For a picture, which has no paper to be true to. */
  unscaled?: boolean;
}

function scaleCell({ size }: Press, { plan, units }: Scene, { ratio, unscaled }: Board): Omit<Cell, "share"> {
  const value = unscaled ? "See the scale bar" : scaleText(ratio, units);
  if (plan.scale && !plan.scale.confirmed) {
    return { caption: "Scale", value, detail: "The room's size is not confirmed", colour: INKS.review };
  }
  return { caption: "Scale", value, detail: unscaled ? "" : `On ${PAPER_SIZES[size].name}, printed at 100%` };
}

/** A page with what a pen has drawn, in a frame, above its legend, scale bar and title block. */
export function mounted(press: Press, page: Page, pen: PaperPen, scene: Scene, board: Board): Page {
  const { type, edition } = press;
  const body = bodyOf(page);
  const room = boxOf(scene.plan.room.outline);
  const sides = sidesOf(room).map((side) => formatLength(side, scene.units));
  const cells: Cell[] = [
    { caption: board.title, value: edition.name, detail: `The room is ${sides.join(" by ")} inside`, share: 3 },
    { ...scaleCell(press, scene, board), share: 1.9 },
    { ...board.subject, share: 2.1 },
    {
      caption: "Version",
      value: edition.draft ? `${edition.version} DRAFT` : edition.version,
      detail: edition.draft ? "Not signed off as it stands" : edition.standing,
      colour: edition.draft ? INKS.review : undefined,
      share: 2,
    },
  ];
  const top = body.maxY - TITLE_BLOCK_HEIGHT;
  const legendWidth = body.maxX - body.minX - 14 - (page.width > WIDE ? SCALE_BAR_WIDTH : 0);
  const marks = [
    pen.drawn,
    ...legendMarks(type, board.legend, [body.minX + 6, top - LEGEND_HEIGHT - 2], legendWidth),
    ...scaleBar(type, [body.maxX - 7, drawingBoxOf(page).maxY + LEGEND_HEIGHT / 2], board.ratio, scene.units),
    ...titleBlock(type, cells, { ...body, minY: top }),
    panel(body, { stroke: FRAME }),
  ];
  return { ...page, marks };
}
