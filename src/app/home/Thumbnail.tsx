import { type ReactElement, useEffect, useRef } from "react";
import type { Plan } from "../../plan/plan.ts";
import { paintThumbnail } from "../canvas/thumbnail.ts";

/** Blank until there is a plan. It is decoration: the name beside it says what it is. */
export function Thumbnail({ plan }: { plan?: Plan }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = (): void => {
      if (canvas.current && plan) paintThumbnail(canvas.current, plan);
    };
    const theme = matchMedia("(prefers-color-scheme: dark)");
    paint();
    theme.addEventListener("change", paint);
    return () => theme.removeEventListener("change", paint);
  }, [plan]);
  return <canvas ref={canvas} className="thumbnail" width={480} height={300} />;
}
