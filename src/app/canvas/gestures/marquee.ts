import type { Scene } from "../../../drawing/scene.ts";
import { boxOf } from "../../../geometry/box.ts";
import { figuresInBox } from "../hit.ts";
import type { Gesture, Pointer } from "./gesture.ts";

export function marquee(scene: Scene, selection: string[], start: Pointer): Gesture {
  return ({ at }) => {
    const box = boxOf([start.at, at]);
    const taken = figuresInBox(scene, box).map(({ item }) => item.id);
    return { marquee: box, selects: [...new Set([...(start.adds ? selection : []), ...taken])] };
  };
}
