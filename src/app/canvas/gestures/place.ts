import { centreOf, figureOf, type Scene } from "../../../drawing/scene.ts";
import { subtract } from "../../../geometry/point.ts";
import { type Item, moved, nameOf } from "../../../plan/item.ts";
import { attach } from "./attach.ts";
import { backToWall } from "./back-to-wall.ts";
import type { Draft, Pointer } from "./gesture.ts";
import { snapFigure } from "./snap-figure.ts";

/** Adds new items with the first of them at the pointer, and the rest where they are beside it. */
export function placing(scene: Scene, fresh: Item[], pointer: Pointer): Draft {
  const items = pointer.free ? fresh : backToWall(scene, fresh, pointer.at);
  const [lead, ...rest] = items;
  const adding = (placed: Item[]): Draft => ({
    label: `Add ${nameOf(lead)}`,
    commands: [{ type: "add", items: placed }],
    selects: [lead.id],
  });
  const held = rest.length === 0 && attach(scene, lead, pointer);
  if (held) return { ...adding([{ ...lead, ...held.pose }]), tapes: held.tapes };
  const figure = figureOf(lead, scene.limits["chair-depth"]);
  const { by, guides, tapes } = snapFigure(scene, figure, subtract(pointer.at, centreOf(figure)), new Set(), pointer);
  return { ...adding(items.map((item) => moved(item, { by }))), guides, tapes };
}
