import { isGround } from "../../../drawing/looks/look.ts";
import { type Figure, figuresWith } from "../../../drawing/scene.ts";
import type { Segment } from "../../../geometry/polygon.ts";
import { select, useApp } from "../../store.ts";
import { commitDraft, showDraft } from "../draft.ts";
import { pushingSide, roomOutline } from "../gestures/corners.ts";
import { type Gesture, type Pointer, reachOf } from "../gestures/gesture.ts";
import { type Chosen, handleAt } from "../gestures/handles.ts";
import { marquee } from "../gestures/marquee.ts";
import { moving } from "../gestures/move.ts";
import { type GuestLayer, useGuestLayer } from "../guest-layer.ts";
import { figureAt, sideAt } from "../hit.ts";
import { chooseMarked, findingAt } from "../marks.ts";
import { useTool } from "../tool.ts";
import { useView } from "../view.ts";
import { currentScene, type Mode } from "./mode.ts";

export const chosen = (): Chosen => ({
  selection: useApp.getState().selection,
  roomChosen: useTool.getState().roomChosen,
});

/** The item or the side of the room under a pointer. The room's wall goes before a zone that runs up to it. */
function targetOf(pointer: Pointer): { figure?: Figure; side?: Segment } {
  const figure = figureAt(currentScene(), pointer.at, reachOf(pointer));
  const side = (!figure || isGround(figure)) && sideAt(currentScene(), pointer.at, reachOf(pointer));
  return side ? { side: side.core as Segment } : { figure };
}

/** In pixels. A canvas narrower than this is a phone's, where a finger is mostly there to look round. */
const PHONE = 500;

export const isOnPhone = ({ touch }: Pointer): boolean => Boolean(touch) && useView.getState().width < PHONE;

/** The guests come after the handles, and before the table whose chairs they are in. */
const guestsUnder = (pointer: Pointer): GuestLayer | undefined =>
  handleAt(currentScene(), chosen(), pointer) ? undefined : useGuestLayer.getState().layer;

/** A zone is dragged only once it is selected, so that a marquee can start inside it. On a phone, everything is. */
function isGrabbed(figure: Figure, pointer: Pointer): boolean {
  const mustBeSelected = isGround(figure) || isOnPhone(pointer);
  return !mustBeSelected || chosen().selection.includes(figure.item.id);
}

function gestureFrom(start: Pointer): Gesture | undefined {
  const scene = currentScene();
  const { selection, roomChosen } = chosen();
  const handle = handleAt(scene, chosen(), start);
  if (handle) return handle.drag(start);
  const { figure, side } = targetOf(start);
  if (side && roomChosen) return pushingSide(scene, roomOutline(scene.plan), side, start);
  if (figure && isGrabbed(figure, start)) {
    const { id } = figure.item;
    if (!selection.includes(id)) select(start.adds && !start.touch ? [...selection, id] : [id]);
    return moving(scene, figuresWith(scene, chosen().selection), figure, start);
  }
  return start.touch && !start.adds ? undefined : marquee(scene, selection, start);
}

export const selectMode: Mode = {
  hover(pointer): string {
    const overGuest = useGuestLayer.getState().layer?.hover(pointer);
    if (handleAt(currentScene(), chosen(), pointer) || findingAt(pointer)) return "pointer";
    if (overGuest) return overGuest;
    const { figure, side } = targetOf(pointer);
    if (side) return chosen().roomChosen ? "move" : "pointer";
    return figure && isGrabbed(figure, pointer) && !figure.item.locked ? "move" : "default";
  },

  click(pointer, again): void {
    if (guestsUnder(pointer)?.click(pointer, again)) return;
    const handle = handleAt(currentScene(), chosen(), pointer);
    if (again && handle?.remove) commitDraft(handle.remove());
    if (handle && !pointer.adds) return;
    const { selection } = chosen();
    const { figure, side } = targetOf(pointer);
    const id = figure?.item.id;
    if (!pointer.adds) {
      chooseMarked(pointer);
      select(id ? [id] : []);
      useTool.setState({ roomChosen: side !== undefined });
    } else if (id) {
      select(selection.includes(id) ? selection.filter((other) => other !== id) : [...selection, id]);
    }
  },

  drag(start): ReturnType<Mode["drag"]> {
    const ofGuests = guestsUnder(start)?.drag(start);
    if (ofGuests) return ofGuests;
    const gesture = gestureFrom(start);
    return gesture && { move: (to) => showDraft(gesture(to)), drop: (to) => commitDraft(gesture(to)) };
  },

  recover: () => useGuestLayer.getState().layer?.cancel(),
};
