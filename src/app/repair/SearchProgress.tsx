import type { ReactElement } from "react";
import { counted } from "../../audit/words.ts";
import { useRepairProgress } from "./progress.ts";
import "./repair.css";

export function SearchProgress(): ReactElement | undefined {
  const { progress } = useRepairProgress();
  if (!progress) return undefined;
  const { cleared, of, tried } = progress;
  return (
    <div className="repair-progress">
      <progress aria-label="Searching for a fix" value={cleared} max={of} />
      <p className="soft">
        {cleared} of {counted(of, "problem")} fixed · {counted(tried, "layout")} tried
      </p>
    </div>
  );
}
