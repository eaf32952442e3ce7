import { create } from "zustand";
import type { Mark } from "../../drawing/findings.ts";
import { boxesMeet, boxOf } from "../../geometry/box.ts";
import type { Pointer } from "./gestures/gesture.ts";

/** Where a figure goes depends on those painted before it, so only the painter can say. */
export const painted: { marks: Mark[] } = { marks: [] };

/** The id of the finding whose mark is under a pointer. */
export const findingAt = ({ at, zoom, touch }: Pointer): string | undefined =>
  painted.marks.findLast(({ box }) => boxesMeet(box, boxOf([at]), (touch ? 10 : 1) / zoom))?.finding;

/** Tells its subscribers of every click on a mark, even of a second one on the same mark. */
export const useClickedMark = create<{ finding?: string }>(() => ({}));

export function chooseMarked(pointer: Pointer): void {
  const finding = findingAt(pointer);
  if (finding) useClickedMark.setState({ finding });
}
