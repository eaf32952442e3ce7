import type { ReactElement } from "react";
import type { Mark } from "./colouring.ts";

export function MarkIcon({ mark: { path, colour, hollow } }: { mark: Mark }): ReactElement {
  return (
    <svg className="guest-mark" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={path} fill={hollow ? "none" : colour} stroke={hollow ? colour : "none"} strokeWidth={3} />
    </svg>
  );
}
