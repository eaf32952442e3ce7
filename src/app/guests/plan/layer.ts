import { create } from "zustand";
import { toScreen } from "../../../drawing/view.ts";
import { add, type Point } from "../../../geometry/point.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Pointer } from "../../canvas/gestures/gesture.ts";
import { type GuestLayer, useGuestLayer } from "../../canvas/guest-layer.ts";
import { currentScene } from "../../canvas/modes/mode.ts";
import { isOnPhone } from "../../canvas/modes/select.ts";
import { useView } from "../../canvas/view.ts";
import { idsOf } from "../../ids.ts";
import { currentReport, useApp } from "../../store.ts";
import { chartOf, guestsWith, partyOf } from "../chart.ts";
import { chooseGuests, toggleGuests, useChosenGuests } from "../chosen.ts";
import { type Colouring, useColouring } from "../colouring.ts";
import { conflictsIn } from "../conflicts.ts";
import { currentChart } from "../current.ts";
import { carryTo, dropAt, letGo, pickUp, useHand, withChosen } from "../moving/hand.ts";
import { useJustPlaced } from "../moving/place.ts";
import { guestAt, spotAt } from "./hit.ts";
import { type Attention, paintAttention } from "./paint-attention.ts";
import { paintConflicts, paintGuests } from "./paint-guests.ts";
import { paintProposedSeats } from "./paint-proposed.ts";

/** The ids of what the mouse is over. */
const useHover = create<{ guest?: string; table?: string }>(() => ({}));

function setHover(guest?: string, table?: string): void {
  const hover = useHover.getState();
  if (guest !== hover.guest || table !== hover.table) useHover.setState({ guest, table });
}

function attentionNow(): Attention {
  const state = useApp.getState();
  const chart = currentChart();
  const { movers, destination, placement } = useHand.getState();
  const common = { scene: currentScene(), conflicts: conflictsIn(currentReport(state), chart) };
  if (movers.length > 0) return { ...common, ringed: movers, named: [], explained: [], destination, placement };
  const chosen = guestsWith(chart, useChosenGuests.getState().ids);
  const hover = useHover.getState();
  const only = <T>(list: T[]): T[] => (list.length === 1 ? list : []);
  const tables = [hover.table, ...useJustPlaced.getState().tables, only(chosen)[0]?.table, ...only(state.selection)];
  return {
    ...common,
    ringed: chosen,
    named: [...new Set([...only(chosen), ...guestsWith(chart, hover.guest ? [hover.guest] : [])])],
    explained: [...new Set(tables.filter((id) => id !== undefined))],
  };
}

/** On a phone a finger is mostly there to look round, so a guest drags only once they are chosen. */
const isGrabbed = (guest: Guest, pointer: Pointer): boolean =>
  !isOnPhone(pointer) || useChosenGuests.getState().ids.includes(guest.id);

function layerOn(surface: Element, colouring?: Colouring): GuestLayer {
  const inPage = ({ at }: Pointer): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return add(toScreen(useView.getState(), at), [left, top]);
  };
  return {
    paintStill(pen, figures, { plan, report, current, proposal }): void {
      const chart = chartOf(plan);
      paintGuests(pen, figures, chart, colouring);
      pen.faded(current ? 1 : 0.4, () => paintConflicts(pen, figures, chart, conflictsIn(report, chart)));
      if (proposal && !proposal.stale) paintProposedSeats(pen, plan, proposal);
    },
    paintLifted: (pen, figures) => paintGuests(pen, figures, currentChart(), colouring),
    paintLive: (pen) => paintAttention(pen, attentionNow()),

    hover(pointer): string | undefined {
      const guest = guestAt(currentScene(), pointer);
      setHover(guest?.id, spotAt(currentScene(), pointer)?.table);
      return guest && "grab";
    },

    click(pointer, again): boolean {
      const guest = guestAt(currentScene(), pointer);
      // Shift on a table's chairs still adds the table to others that are selected.
      if (!guest || (pointer.adds && useApp.getState().selection.length > 0)) return false;
      if (pointer.adds) toggleGuests([guest.id]);
      else chooseGuests(idsOf(again ? partyOf(currentChart(), guest) : [guest]));
      return true;
    },

    drag(start): ReturnType<GuestLayer["drag"]> {
      setHover();
      const guest = guestAt(currentScene(), start);
      if (!guest || !isGrabbed(guest, start)) return undefined;
      pickUp({ movers: start.adds ? partyOf(currentChart(), guest) : withChosen(guest), touch: start.touch });
      return { move: (to) => carryTo(inPage(to)), drop: (to) => dropAt(inPage(to)) };
    },
    cancel: letGo,
  };
}

/** Puts the guests on the canvas whose surface this is. Returns what takes them off. */
export function showGuestsOn(surface: Element): () => void {
  const install = (): void => useGuestLayer.setState({ layer: layerOn(surface, useColouring.getState().colouring) });
  const repaintLive = (): void => useGuestLayer.setState({});
  const listening = new AbortController();
  surface.addEventListener("pointerleave", () => setHover(), listening);
  const stops = [
    useColouring.subscribe(install),
    useHand.subscribe(({ movers, placement }, before) => {
      if (movers !== before.movers || placement !== before.placement) repaintLive();
    }),
    ...[useChosenGuests, useHover, useJustPlaced].map((store) => store.subscribe(repaintLive)),
  ];
  install();
  return () => {
    listening.abort();
    for (const stop of stops) stop();
    useGuestLayer.setState({ layer: undefined });
  };
}
