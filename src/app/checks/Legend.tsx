import { type ReactElement, useCallback, useEffect, useMemo } from "react";
import { type OverlayName, useLenses } from "../canvas/lenses.ts";
import { useTool } from "../canvas/tool.ts";
import { useApp } from "../store.ts";
import { useAnswer } from "../ui/use-answer.ts";
import "./lenses.css";
import { OVERLAYS } from "./overlays.ts";
import { withDoorShut } from "./trial.ts";

/** Works out an overlay, has the canvas paint it for as long as it is true, and says how to read it. */
export default function Legend({ name }: { name: OverlayName }): ReactElement {
  const committed = useApp((state) => state.plan);
  const shut = useTool(({ tool }) => (tool.type === "what-if" ? tool.door : undefined));
  const plan = useMemo(() => (shut ? withDoorShut(committed, shut) : committed), [committed, shut]);
  const { title, measure } = OVERLAYS[name];
  const { value: result, error } = useAnswer(useCallback(() => measure(plan), [measure, plan]));
  useEffect(() => {
    useLenses.setState({ floor: result?.paint });
    return () => useLenses.setState({ floor: undefined });
  }, [result]);
  return (
    <section className="canvas-bar legend" aria-label="Legend" aria-live="polite">
      <h2>{title}</h2>
      {result ? (
        <ul>
          {result.keys.map(({ swatch, words }) => (
            <li key={swatch}>
              <span className="swatch" data-swatch={swatch} />
              {words}
            </li>
          ))}
        </ul>
      ) : (
        <p className="soft">{error ? "This could not be worked out." : "Working it out…"}</p>
      )}
    </section>
  );
}
