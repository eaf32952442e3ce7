import { boxCentre, boxOf } from "../../geometry/box.ts";
import { type Frame, highest } from "./frame.ts";
import type { Room } from "./ground.ts";
import type { Laying } from "./lattice.ts";
import type { Cell } from "./pattern.ts";

/** The steps in which a finished block is slid towards where it looks best. */
const SLIDES = 12;

export function rowsOf(cells: Cell[]): Cell[][] {
  const rows: Cell[][] = [];
  for (const cell of cells) {
    if (rows.at(-1)?.[0].row === cell.row) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  return rows;
}

/**
 * `count` of a laying's cells as a planner would pick them: a block in the floor's proportions, filled from the front
 * with its last row centred, and set near the stage or else in the middle of the room.
 */
export function compose({ pattern, room, exact }: Laying, cells: Cell[], count: number, frame: Frame): Cell[] {
  const block = count < cells.length ? pickBlock(cells, count, frame.axis, (pattern.across.every ?? 1) > 1) : cells;
  if (exact) return block;
  const even =
    pattern.across.every || pattern.down.every || pattern.staggered ? block : withLastRowCentred(block, room);
  const box = boxOf(even.map(({ x, y }) => [x, y]));
  const [x, y] = boxCentre(box);
  const front = frame.focus && Math.max(room.box.minY, frame.focus[1] + pattern.margin - pattern.body.box.minY);
  const down = front === undefined ? boxCentre(frame.box)[1] - y : Math.min(0, front - box.minY);
  const across = pattern.across.every ? 0 : frame.axis - x;
  return slid(slid(even, across, 0, room), 0, down, room);
}

function pickBlock(cells: Cell[], count: number, axis: number, inRuns: boolean): Cell[] {
  const offset = ({ x }: Cell): number => Math.round(Math.abs(x - axis));
  const reaches = [...new Set(cells.map(offset))].sort((a, b) => a - b);
  const [top, bottom] = [cells[0].y, cells[cells.length - 1].y];
  const blocks = reaches.flatMap((reach) => {
    const within = cells.filter((cell) => offset(cell) <= reach);
    if (within.length < count) return [];
    const last = within[count - 1];
    const lastRow = within.filter(({ row }) => row === last.row);
    const before = within.slice(0, within.indexOf(lastRow[0]));
    const used = new Set(lastRow.toSorted((a, b) => offset(a) - offset(b)).slice(0, count - before.length));
    const spread = Math.max(reach / (reaches[reaches.length - 1] || 1), (last.y - top) / (bottom - top || 1));
    const ragged = 1 - used.size / lastRow.length;
    const isOuter = (cell: Cell): boolean => offset(cell) > reach;
    const splitsRun = cells.some(
      (cell, i) => i > 0 && cell.column === cells[i - 1].column + 1 && isOuter(cell) !== isOuter(cells[i - 1]),
    );
    return {
      cells: [...before, ...lastRow.filter((cell) => used.has(cell))],
      fault: spread + ragged / 4 + (inRuns && splitsRun ? 0.3 : 0),
    };
  });
  return highest(blocks, ({ fault }) => -fault).cells;
}

/** A short last row with one more table on one side moves half a pitch, to stand between those in front. */
function withLastRowCentred(cells: Cell[], room: Room): Cell[] {
  const [before, last] = rowsOf(cells).slice(-2);
  if (!last || last.length >= before.length) return cells;
  const middle = (row: Cell[]): number => (row[0].x + row[row.length - 1].x) / 2;
  const shift = middle(before) - middle(last);
  const isHalfPitch = Math.abs(shift) < before[1].x - before[0].x - 1 && before[1].column === before[0].column + 1;
  const centred = last.map((cell) => ({ ...cell, x: cell.x + shift }));
  return isHalfPitch && centred.every(({ x, y }) => room.fits(x, y))
    ? [...cells.slice(0, -last.length), ...centred]
    : cells;
}

/** Moved as far along a shift as all the cells still fit. */
function slid(cells: Cell[], across: number, down: number, room: Room): Cell[] {
  for (let step = SLIDES; step > 0; step--) {
    const [dx, dy] = [(across * step) / SLIDES, (down * step) / SLIDES];
    if (cells.every(({ x, y }) => room.fits(x + dx, y + dy)))
      return cells.map((cell) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }));
  }
  return cells;
}
