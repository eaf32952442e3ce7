import { type ReactElement, useEffect, useRef } from "react";
import type { Plan } from "../../plan/plan.ts";
import { type Framing, paintThumbnail } from "./paint/thumbnail.ts";

/** Blank until there is a plan. It is decoration: the name beside it says what it is. */
export function Thumbnail({ plan, framing }: { plan?: Plan; framing?: Framing }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = (): void => {
      if (canvas.current && plan) paintThumbnail(canvas.current, plan, framing);
    };
    const theme = matchMedia("(prefers-color-scheme: dark)");
    paint();
    theme.addEventListener("change", paint);
    return () => theme.removeEventListener("change", paint);
  }, [plan, framing]);
  return <canvas ref={canvas} className="thumbnail" width={480} height={300} />;
}
