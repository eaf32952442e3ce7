import { useCallback, useEffect } from "react";
import type { Underlay } from "../../../plan/underlay.ts";
import { useLenses } from "../../canvas/lenses.ts";
import { warn } from "../../store.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { decodePicture } from "./decode.ts";
import { paintUnderlay } from "./paint.ts";

/** Has the canvas paint a plan's underlay for as long as it is mounted. */
export default function UnderlayOnPlan({ underlay }: { underlay: Underlay }): undefined {
  const { picture } = underlay;
  const { value: bitmap, error } = useAnswer(useCallback(() => decodePicture(picture), [picture]));
  useEffect(() => {
    if (error) warn("The picture under the plan is damaged, and cannot be shown. The plan itself is not affected.");
  }, [error]);
  useEffect(() => {
    if (!bitmap) return;
    useLenses.setState({ underlay: (pen) => paintUnderlay(pen, bitmap, underlay) });
    return () => useLenses.setState({ underlay: undefined });
  }, [bitmap, underlay]);
}
