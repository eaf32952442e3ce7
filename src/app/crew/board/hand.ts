import { create } from "zustand";
import { dispatch } from "../../../commands/dispatch.ts";
import type { Point } from "../../../geometry/point.ts";
import { same } from "../../../plan/patch.ts";
import { announce, useApp, warn, workspace } from "../../store.ts";
import { editRota, newBreaches } from "../actions.ts";
import { chooseCrew } from "../place.ts";
import type { Board, Card } from "./board.ts";
import { type Drop, dropOf, whyFixed } from "./drop.ts";
import type { Spot } from "./spot.ts";

interface Hand {
  card?: Card;
  /** Otherwise it was picked up by a key or a button, and is put down by another. */
  dragged?: boolean;
  touch?: boolean;
  /** In the page. It changes with every move, so nothing renders from it. */
  pixel?: Point;
  over?: Spot;
  drop?: Drop;
  /** What the drop would break, once that is known. */
  breaches?: string;
}

/** The card that is being moved, by mouse, finger or keyboard. */
export const useHand = create<Hand>(() => ({}));

export const letGo = (): void => useHand.setState({}, true);

export function pickUp(card: Card, how: Pick<Hand, "dragged" | "touch"> = {}): void {
  const fixed = whyFixed(card);
  if (fixed) {
    warn(`${fixed}.`);
    return;
  }
  useHand.setState({ card, ...how }, true);
  if (!how.dragged) announce("Picked up. Move with the arrows, put down with Space, or cancel with Escape.");
}

/** How long a card must stay over one spot for the rules to be checked there, in milliseconds. */
const REST = 150;

async function check(drop: Drop): Promise<void> {
  const isCurrent = (): boolean => useHand.getState().drop === drop;
  if (!isCurrent()) return;
  const { plan } = workspace.state;
  const outcome = drop.commands && dispatch(plan, drop.commands, "person");
  const breaches = outcome?.ok
    ? await newBreaches(plan, outcome.plan).catch(() => "This could not be checked.")
    : undefined;
  if (!isCurrent()) return;
  useHand.setState({ breaches });
  if (!useHand.getState().dragged) announce(`${drop.outcome}. ${breaches ?? ""}`);
}

export function carryOver(board: Board, over: Spot | undefined): void {
  const { card, over: was } = useHand.getState();
  if (!card || same(over, was)) return;
  const drop = over && dropOf(workspace.state.plan, board, card, over);
  useHand.setState({ over, drop, breaches: undefined });
  if (drop) setTimeout(check, REST, drop);
}

export function putDown(): void {
  const { drop } = useHand.getState();
  letGo();
  if (!drop) return;
  if (!drop.commands) warn(`${drop.outcome}.`);
  else if (editRota(drop.commands, drop.outcome)) chooseCrew(drop.lands);
}

// A card was picked up from the rota as it was.
useApp.subscribe(({ plan, proposal }, before) => {
  if (useHand.getState().card && (plan !== before.plan || proposal?.plan !== before.proposal?.plan)) letGo();
});
