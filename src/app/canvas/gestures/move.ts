import { centreOf, type Figure, type Scene } from "../../../drawing/scene.ts";
import { add, subtract } from "../../../geometry/point.ts";
import { nameOfAll } from "../../editor/words.ts";
import { attach } from "./attach.ts";
import type { Gesture, Pointer } from "./gesture.ts";
import { snapFigure } from "./snap-figure.ts";

/** Drags some figures by the one that was `grabbed`, which is the one that snaps. */
export function moving(scene: Scene, figures: Figure[], grabbed: Figure, start: Pointer): Gesture {
  const items = figures.map(({ item }) => item);
  const ids = items.map(({ id }) => id);
  const idSet = new Set(ids);
  const label = `Move ${nameOfAll(items)}`;
  return (pointer) => {
    const wanted = subtract(pointer.at, start.at);
    const held = ids.length === 1 && attach(scene, grabbed.item, { ...pointer, at: add(centreOf(grabbed), wanted) });
    if (held) return { label, commands: [{ type: "place", id: ids[0], ...held.pose }], tapes: held.tapes };
    const { by, guides, tapes } = snapFigure(scene, grabbed, wanted, idSet, pointer);
    return { label, commands: [{ type: "move", ids, by }], guides, tapes };
  };
}
