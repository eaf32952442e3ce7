import { Delete } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { parseLength } from "../../../geometry/parse-length.ts";
import { distance } from "../../../geometry/point.ts";
import { MAX } from "../../../plan/fields.ts";
import { useApp } from "../../store.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { DRAWABLES } from "../gestures/drawables.ts";
import { ARROWS } from "../input/arrows.ts";
import {
  addCorner,
  addSide,
  fewestCorners,
  finishSketch,
  moveCursor,
  removeCorner,
  useSketch,
} from "../modes/sketch.ts";
import { type Drawable, setTool } from "../tool.ts";

/** Enter with nothing typed puts a corner at the cursor; on the last corner, it finishes. */
function confirm(): void {
  const { corners, cursor } = useSketch.getState();
  const last = corners.at(-1);
  if (last && distance(last, cursor) === 0) finishSketch();
  else addCorner(cursor);
}

/** Draws by typed lengths, with or without a pointer. */
export function SketchForm({ what }: { what: Drawable }): ReactElement {
  const count = useSketch(({ corners }) => corners.length);
  const units = useApp(({ plan }) => plan.units ?? "metric");
  const [length, setLength] = useState("");
  const [angle, setAngle] = useState("");
  const [error, setError] = useState<string>();
  const input = useRef<HTMLInputElement>(null);

  // Typing goes on working after each click on the plan. On a tablet, focus would raise the keyboard over it.
  useEffect(() => {
    if (matchMedia("(pointer: coarse)").matches) return;
    const focus = (): void => input.current?.focus();
    const surface = input.current?.closest(".canvas")?.querySelector<HTMLElement>(".canvas-surface");
    focus();
    surface?.addEventListener("pointerup", focus);
    return () => {
      surface?.removeEventListener("pointerup", focus);
      if (document.activeElement === document.body) surface?.focus();
    };
  }, []);

  function drawSide(degrees?: number): void {
    const parsed = parseLength(length, units, units === "metric" ? "m" : "ft");
    if (!parsed.ok) setError(parsed.message);
    else if (parsed.millimetres <= 0) setError("Type a length that is more than nothing.");
    else if (parsed.millimetres > MAX.side)
      setError("That is over 1 km. Add the unit if you meant another, as in 3600 mm.");
    else if (!Number.isFinite(degrees ?? 0)) setError("Type an angle in degrees, such as 45.");
    else {
      setLength("");
      setAngle("");
      setError(undefined);
      addSide(parsed.millimetres, degrees);
    }
  }

  function onEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    input.current?.focus();
    if (length === "") confirm();
    else drawSide(angle === "" ? undefined : Number(angle.replace("°", "").replace(",", ".")));
  }

  function onLengthKey(event: KeyboardEvent): void {
    const way = ARROWS.find(({ key }) => key === event.key);
    if (way && !event.shiftKey) {
      event.preventDefault();
      if (length === "") moveCursor(way.degrees);
      else drawSide(way.degrees);
    } else if (event.key === "Backspace" && length === "" && !event.repeat) removeCorner();
    else onEnter(event);
  }

  return (
    <div className="canvas-sketch">
      <p>
        <b>Drawing a {DRAWABLES[what]}.</b> Mark each corner, drag {what === "wall" ? "a line" : "a rectangle"}, or type
        a length and press an arrow.
      </p>
      <div className="row">
        <input
          ref={input}
          className="input"
          aria-label="Length of the next side"
          aria-invalid={Boolean(error)}
          placeholder={units === "metric" ? "Length, m" : "Length, ft"}
          autoComplete="off"
          value={length}
          onChange={(event) => setLength(event.target.value)}
          onKeyDown={onLengthKey}
        />
        <input
          className="input canvas-angle"
          aria-label="Angle, in degrees clockwise from the right"
          placeholder="Angle"
          autoComplete="off"
          value={angle}
          onChange={(event) => setAngle(event.target.value)}
          onKeyDown={onEnter}
        />
        <span>
          {ARROWS.map(({ name, icon, degrees }) => (
            <IconButton key={name} icon={icon} label={`Draw it ${name}`} onClick={() => drawSide(degrees)} />
          ))}
          <IconButton icon={Delete} label="Remove the last corner" disabled={count === 0} onClick={removeCorner} />
        </span>
        <Button onClick={() => setTool({ type: "select" })}>Cancel</Button>
        <Button variant="primary" disabled={count < fewestCorners(what)} onClick={() => finishSketch()}>
          Finish
        </Button>
      </div>
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
