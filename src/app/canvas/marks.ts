import { create } from "zustand";
import { type Box, boxesMeet, boxOf } from "../../geometry/box.ts";
import type { Pointer } from "./gestures/gesture.ts";

/** The part of the plan that a finding's sign or figure is painted on. */
export interface Mark {
  finding: string;
  box: Box;
}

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
