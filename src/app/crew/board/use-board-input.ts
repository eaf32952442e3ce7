import {
  type ComponentProps,
  type KeyboardEvent,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { dateOf } from "../../../crew/calendar.ts";
import { isPressed } from "../../editor/keyboard/keys.ts";
import { SHORTCUTS } from "../../editor/keyboard/shortcuts.ts";
import { showInspector } from "../../panels.ts";
import { announce } from "../../store.ts";
import { takeOff, togglePin } from "../actions.ts";
import { type CrewChoice, chooseCrew, useCrewPlace } from "../place.ts";
import { showCrewDialog } from "../state.ts";
import type { Board } from "./board.ts";
import { dragCard, holdStill, spotIn } from "./drag.ts";
import { carryOver, letGo, pickUp, putDown, useHand } from "./hand.ts";
import { cardAt, onBoard, type Spot, spotOf, stepped } from "./spot.ts";

/** A click, a tap or Enter. */
function press(board: Board, spot: Spot): void {
  const [card, { worker, at }] = [cardAt(board, spot), board.rows[spot[0]]];
  if (useHand.getState().card) {
    carryOver(board, spot[1] >= 0 ? spot : undefined);
    putDown();
  } else if (card || (worker && spot[1] < 0)) {
    chooseCrew(card ? { shift: card.shift.id, worker: card.worker?.id } : { worker: worker?.id });
    showInspector();
  } else {
    const like = { at, role: worker?.roles[0], date: dateOf(board.firstDay + Math.max(0, spot[1])) };
    showCrewDialog({ type: "shift", like, worker: worker?.id });
  }
}

/** False for a key that means nothing here. */
function command(board: Board, spot: Spot, event: KeyboardEvent): boolean {
  const [card, held] = [cardAt(board, spot), useHand.getState().card];
  const is = (name: keyof typeof SHORTCUTS): boolean =>
    SHORTCUTS[name].keys.some((keys) => isPressed(keys, event.nativeEvent));
  if (is("deselect") && held) {
    letGo();
    announce("Put back.");
  } else if (is("deselect")) chooseCrew(undefined);
  else if (is("holdShift") && held) press(board, spot);
  else if (is("details") && !held && (card || spot[1] < 0)) {
    press(board, spot);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".crew-details .row button")?.focus());
  } else if (!card || held) return false;
  else if (is("holdShift")) pickUp(card);
  else if (is("pinShift")) togglePin(card);
  else if (is("openShift")) takeOff(card);
  else return false;
  return true;
}

/** The board is one stop for Tab. Its cursor follows the arrows, the focus, and whatever is chosen from elsewhere. */
export function useBoardInput(
  board: Board,
  scroller: RefObject<HTMLElement | null>,
): { cursor: Spot; handlers: ComponentProps<"table"> } {
  const [wanted, setWanted] = useState<{ spot: Spot; bring?: "focus" | "view" }>({ spot: [0, 0, 0] });
  const holding = useHand(({ card }) => card !== undefined);
  const cursor = useMemo(() => onBoard(board, wanted.spot, holding), [board, wanted, holding]);

  const chosen = useCrewPlace((crew) => crew.chosen);
  const [followed, setFollowed] = useState<CrewChoice>();
  const found = chosen && chosen !== followed && spotOf(board, chosen);
  if (found) {
    setFollowed(chosen);
    setWanted({ spot: found, bring: "view" });
  }

  // A card that is edited is drawn afresh, and must not drop the keyboard at the top of the page.
  const hadFocus = scroller.current?.contains(document.activeElement);
  const brought = useRef(wanted);
  useLayoutEffect(() => {
    const button = scroller.current?.querySelector<HTMLElement>(`button[data-spot="${cursor}"]`);
    const bring = brought.current !== wanted && wanted.bring;
    if (!button) return;
    brought.current = wanted;
    if (bring === "focus" || (hadFocus && (bring || document.activeElement === document.body)))
      button.focus({ preventScroll: true });
    if (bring) button.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  useEffect(() => holdStill(scroller.current as HTMLElement), [scroller]);
  useEffect(() => letGo, []);
  // In another week or grouping, the same spot is another place.
  useEffect(() => carryOver(board, undefined), [board]);
  useEffect(() => {
    if (holding && !useHand.getState().dragged) setWanted(({ spot }) => ({ spot, bring: "focus" }));
  }, [holding]);

  const handlers: ComponentProps<"table"> = {
    onFocus({ target }): void {
      const spot = target.matches("[data-spot]") && spotIn(target);
      if (spot && String(spot) !== String(cursor)) setWanted({ spot });
    },
    onClick({ target }): void {
      const spot = spotIn((target as Element).closest("button[data-spot]"));
      if (spot) press(board, spot);
    },
    onPointerDown(event): void {
      const spot = spotIn(event.target);
      const card = spot && !holding && cardAt(board, spot);
      if (card) dragCard(event, scroller.current as HTMLElement, board, card);
    },
    onKeyDown(event): void {
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
      const spot = isPlain && stepped(board, cursor, event.key, holding);
      if (spot) {
        setWanted({ spot, bring: "focus" });
        carryOver(board, spot);
      }
      if (spot || command(board, cursor, event)) event.preventDefault();
    },
    // Some browsers click a button as Space comes up, whatever was done as it went down.
    onKeyUp: (event) => event.key === " " && event.preventDefault(),
  };
  return { cursor, handlers };
}
