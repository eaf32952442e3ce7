import type { Shape } from "../../geometry/shape.ts";
import type { Doorway } from "../../plan/doorways.ts";
import type { Item } from "../../plan/item.ts";
import type { Pen } from "../pen.ts";
import type { Figure, Scene } from "../scene.ts";

/** From the floor up. */
export const LEVELS = ["platform", "zone", "flooring", "furniture", "wall", "door", "marker"] as const;

/** Whether other things stand on it, so that a pointer inside it need not mean it. */
export const isGround = ({ level }: Figure): boolean => level <= LEVELS.indexOf("zone");

/** How thick the room's wall is drawn, in millimetres. The plan knows only its inner face. */
export const OUTER_WALL = 200;
export const outerWallAt = (zoom: number): number => Math.max(OUTER_WALL, 2 / zoom);

/** What its handles change: `both` sizes freely, both together as a `diameter`, or the `width` alone. */
export type Stretch = "both" | "diameter" | "width";

/** All that the canvas knows about one kind of item. */
export interface Look<T extends Item> {
  level(item: T): (typeof LEVELS)[number];
  paint(pen: Pen, figure: Figure<T>, scene: Scene): void;
  /** What can be pointed at, for a kind whose footprint is only a point. */
  body?(item: T, doorway?: Doorway): Shape[];
  stretch?(item: T): Stretch | undefined;
  /** Whether it has a handle to turn it by. */
  turns?: boolean;
}
