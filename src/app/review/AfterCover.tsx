import { type ReactElement, useEffect } from "react";
import { showView } from "./preview.ts";
import "./proposal.css";

/** Says that the plan on screen is not the real one. A press on it brings the real one back, and edits nothing. */
export default function AfterCover(): ReactElement {
  useEffect(() => {
    const leave = (event: PointerEvent): void => {
      if (event.button !== 0 || !(event.target as Element).closest(".canvas-surface")) return;
      event.stopPropagation();
      showView("changes");
    };
    addEventListener("pointerdown", leave, true);
    return () => removeEventListener("pointerdown", leave, true);
  }, []);
  return (
    <div className="after-cover">
      <p>As proposed. Nothing has moved yet.</p>
    </div>
  );
}
