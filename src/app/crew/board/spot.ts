import type { CrewChoice } from "../place.ts";
import type { Board, Card } from "./board.ts";

/** Where the keyboard or a drag is. Day -1 is the row's heading, and the index after a cell's cards is its free space. */
export type Spot = [row: number, day: number, index: number];

export const cardAt = ({ rows }: Board, [row, day, index]: Spot): Card | undefined => rows[row]?.cells[day]?.[index];

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Free space under cards is stopped at only with a card in hand. */
function lastIndex({ rows }: Board, row: number, day: number, holding: boolean): number {
  const count = rows[row].cells[day]?.length ?? 0;
  return holding ? count : Math.max(0, count - 1);
}

/** The nearest spot that the board has. */
export function onBoard(board: Board, spot: Spot, holding: boolean): Spot {
  const [row, day] = [within(spot[0], 0, board.rows.length - 1), within(spot[1], holding ? 0 : -1, 6)];
  return [row, day, within(spot[2], 0, lastIndex(board, row, day, holding))];
}

const ROWS_A_PAGE = 10;

/** Undefined for a key that does not move about the board. */
export function stepped(board: Board, [row, day, index]: Spot, key: string, holding: boolean): Spot | undefined {
  const isLast = index >= lastIndex(board, row, day, holding);
  const steps: Record<string, Spot> = {
    ArrowLeft: [row, day - 1, index],
    ArrowRight: [row, day + 1, index],
    ArrowUp: index === 0 && row > 0 ? [row - 1, day, Infinity] : [row, day, index - 1],
    ArrowDown: isLast && row < board.rows.length - 1 ? [row + 1, day, 0] : [row, day, index + 1],
    Home: [row, -1, 0],
    End: [row, 6, 0],
    PageUp: [row - ROWS_A_PAGE, day, 0],
    PageDown: [row + ROWS_A_PAGE, day, 0],
  };
  return steps[key] && onBoard(board, steps[key], holding);
}

export const isChosen = ({ shift, worker }: Card, chosen?: CrewChoice): boolean =>
  shift.id === chosen?.shift && worker?.id === chosen.worker;

/** Where a choice is: its own card, else any of its shift's, else its person's heading. */
export function spotOf({ rows }: Board, chosen: CrewChoice): Spot | undefined {
  let near: Spot | undefined;
  for (const [row, { cells }] of rows.entries()) {
    for (const [day, cards] of cells.entries()) {
      for (const [index, card] of cards.entries()) {
        if (isChosen(card, chosen)) return [row, day, index];
        if (card.shift.id === chosen.shift) near ??= [row, day, index];
      }
    }
  }
  const row = chosen.worker ? rows.findIndex(({ worker }) => worker?.id === chosen.worker) : -1;
  return near ?? (row >= 0 ? [row, -1, 0] : undefined);
}
