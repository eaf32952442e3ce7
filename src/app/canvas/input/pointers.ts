import type { StoreApi } from "zustand";
import { toPlan, type View } from "../../../drawing/view.ts";
import { between, distance, type Point, subtract } from "../../../geometry/point.ts";
import { discardDraft } from "../draft.ts";
import type { Pointer } from "../gestures/gesture.ts";
import type { Drag, Mode } from "../modes/mode.ts";
import { panned, useView, zoomed } from "../view.ts";

/** One pointer event, without the DOM. */
export interface Contact {
  id: number;
  pixel: Point;
  /** In milliseconds. */
  time: number;
  touch?: boolean;
  shift?: boolean;
  alt?: boolean;
  /** It pans whatever the tool: the middle or right button, or the space bar is held. */
  pans?: boolean;
}

/** How far a press may wander and still be a click, in pixels. */
export const slopOf = ({ touch }: Pick<Contact, "touch">): number => (touch ? 8 : 4);
/** In milliseconds: two clicks within this are a pair, and a finger that rests this long stands for Shift. */
const PAUSE = 450;

type State =
  | { type: "idle" }
  | { type: "pressed"; first: Contact; start: Pointer }
  | { type: "dragging"; drag: Drag }
  | { type: "panning" }
  /** Cancelled: nothing happens until the pointer is lifted. */
  | { type: "spent" };

/** Turns presses, moves and releases into the clicks and drags of a tool's mode, or else into pans and pinches. */
export class Pointers {
  mode: Mode;
  readonly view: StoreApi<View>;
  #state: State = { type: "idle" };
  readonly #down = new Map<number, Point>();
  #lastClick?: Contact;

  constructor(mode: Mode, view: StoreApi<View> = useView) {
    this.mode = mode;
    this.view = view;
  }

  get isDown(): boolean {
    return this.#down.size > 0;
  }

  press(contact: Contact): void {
    this.#down.set(contact.id, contact.pixel);
    if (this.#down.size > 1 || contact.pans) {
      this.cancel();
      this.#state = { type: "panning" };
    } else {
      this.#state = { type: "pressed", first: contact, start: this.#pointerOf(contact) };
    }
  }

  /** Returns the CSS cursor, if it should change. */
  move(contact: Contact): string | undefined {
    if (!this.isDown) return contact.pans ? "grab" : this.mode.hover(this.#pointerOf(contact));
    if (!this.#down.has(contact.id)) return undefined;
    if (this.#state.type === "pressed") {
      const { first } = this.#state;
      if (distance(first.pixel, contact.pixel) <= slopOf(contact)) return undefined;
      const drag = this.mode.drag(this.#meant(this.#state, contact));
      this.#state = drag ? { type: "dragging", drag } : { type: "panning" };
    }
    if (this.#state.type === "panning") this.#pan(contact);
    else this.#down.set(contact.id, contact.pixel);
    if (this.#state.type === "dragging") this.#state.drag.move(this.#pointerOf(contact));
    return this.#state.type === "panning" ? "grabbing" : undefined;
  }

  release(contact: Contact): void {
    if (!this.#down.delete(contact.id) || this.isDown) return;
    const state = this.#state;
    this.#state = { type: "idle" };
    if (state.type === "dragging") state.drag.drop(this.#pointerOf(contact));
    if (state.type !== "pressed") return;
    const last = this.#lastClick;
    const again =
      !!last && contact.time - last.time < PAUSE && distance(last.pixel, contact.pixel) <= 2 * slopOf(contact);
    this.#lastClick = again ? undefined : contact;
    this.mode.click(this.#meant(state, contact), again);
  }

  /** The browser took the pointer away. */
  lose(contact: Contact): void {
    this.cancel();
    this.release(contact);
  }

  /** Discards the press or drag under way. False if there is none. */
  cancel(): boolean {
    const { type } = this.#state;
    if (type !== "pressed" && type !== "dragging") return false;
    this.#state = { type: "spent" };
    if (type === "dragging") this.discard();
    return true;
  }

  /** Discards the draft, whether or not a pointer is down. */
  discard(): void {
    discardDraft();
    this.mode.recover?.();
  }

  #pointerOf({ pixel, touch, shift, alt }: Contact): Pointer {
    const view = this.view.getState();
    return { at: toPlan(view, pixel), zoom: view.zoom, touch, adds: shift, free: alt };
  }

  #meant({ first, start }: { first: Contact; start: Pointer }, now: Contact): Pointer {
    return { ...start, adds: start.adds || (first.touch && now.time - first.time >= PAUSE) };
  }

  /** The plan stays under the fingers: their middle drags it, and their spread zooms it. */
  #pan({ id, pixel }: Contact): void {
    const [a, b = a] = this.#down.values();
    this.#down.set(id, pixel);
    const [c, d = c] = this.#down.values();
    const spread = distance(a, b) > 0 && distance(c, d) > 0 ? distance(c, d) / distance(a, b) : 1;
    this.view.setState((view) => zoomed(panned(view, subtract(between(c, d), between(a, b))), spread, between(c, d)));
  }
}
