import {
  Armchair,
  Box,
  BrickWall,
  Circle,
  DoorOpen,
  Footprints,
  Layers,
  type LucideIcon,
  MapPin,
  RectangleHorizontal,
  SquareDashed,
  StickyNote,
  TriangleRight,
} from "lucide-react";
import type { Item, ItemType } from "../../plan/item.ts";

const ICONS: Record<ItemType, LucideIcon> = {
  table: RectangleHorizontal,
  chairs: Armchair,
  fixture: Box,
  station: MapPin,
  zone: SquareDashed,
  note: StickyNote,
  door: DoorOpen,
  wall: BrickWall,
  platform: Layers,
  ramp: TriangleRight,
  steps: Footprints,
};

export const iconOf = (item: Item): LucideIcon =>
  item.type === "table" && item.shape === "round" ? Circle : ICONS[item.type];
