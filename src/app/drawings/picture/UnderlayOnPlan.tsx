import { useCallback, useEffect } from "react";
import type { Underlay } from "../../../plan/underlay.ts";
import { useLenses } from "../../canvas/lenses.ts";
import { warn } from "../../store.ts";
import { useReading } from "../use-reading.ts";
import { decodePicture } from "./decode.ts";
import { paintUnderlay } from "./paint.ts";

/** Has the canvas paint a plan's underlay for as long as it is mounted. */
export default function UnderlayOnPlan({ underlay }: { underlay: Underlay }): undefined {
  const { picture } = underlay;
  const { value: bitmap, fault, busy } = useReading(useCallback(() => decodePicture(picture), [picture]));
  useEffect(() => {
    if (fault) warn("The picture under the plan is damaged, and cannot be shown. The plan itself is not affected.");
  }, [fault]);
  useEffect(() => {
    if (!bitmap || fault || busy) return;
    useLenses.setState({ underlay: (pen) => paintUnderlay(pen, bitmap, underlay) });
    return () => useLenses.setState({ underlay: undefined });
  }, [bitmap, fault, busy, underlay]);
}
