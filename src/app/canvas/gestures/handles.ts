import { figuresWith, type Scene } from "../../../drawing/scene.ts";
import { distance } from "../../../geometry/point.ts";
import { cornerHandles, outlineOf, roomOutline } from "./corners.ts";
import type { Pointer } from "./gesture.ts";
import { gripOf, type Handle } from "./handle.ts";
import { sizeHandles } from "./resize.ts";
import { turnHandles } from "./turn.ts";

export interface Chosen {
  selection: string[];
  roomChosen: boolean;
}

/** The handles of what is chosen. What is locked has none. */
export function handlesOf(
  scene: Scene,
  { selection, roomChosen }: Chosen,
  { zoom, touch }: Omit<Pointer, "at">,
): Handle[] {
  const grip = gripOf(touch) / zoom;
  if (roomChosen) return scene.plan.room.locked ? [] : cornerHandles(scene, roomOutline(scene.plan), grip);
  const figures = figuresWith(scene, selection);
  if (figures.length === 0 || figures.some(({ item }) => item.locked)) return [];
  const turn = turnHandles(figures, grip + 16 / zoom);
  if (figures.length > 1) return turn;
  const outline = outlineOf(figures[0].item);
  return [...turn, ...(outline ? cornerHandles(scene, outline, grip) : sizeHandles(scene, figures[0], grip))];
}

export function handleAt(scene: Scene, chosen: Chosen, pointer: Pointer): Handle | undefined {
  const away = ({ at }: Handle): number => distance(at, pointer.at) * pointer.zoom;
  const isInboard = ({ at, owner }: Handle): boolean => !!owner && distance(owner, pointer.at) < distance(owner, at);
  return handlesOf(scene, chosen, pointer)
    .filter((handle) => away(handle) <= gripOf(pointer.touch) * (isInboard(handle) ? 0.6 : 1))
    .sort((a, b) => away(a) - away(b))[0];
}
