import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-react";

/** The arrow keys, and the way that each points in degrees clockwise from the right. */
export const ARROWS = [
  { key: "ArrowLeft", name: "left", icon: ArrowLeft, degrees: 180 },
  { key: "ArrowUp", name: "up", icon: ArrowUp, degrees: 270 },
  { key: "ArrowDown", name: "down", icon: ArrowDown, degrees: 90 },
  { key: "ArrowRight", name: "right", icon: ArrowRight, degrees: 0 },
];
