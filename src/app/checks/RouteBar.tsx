import { Play, Square } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { Probe } from "../../audit/overlays/probe.ts";
import { formatLength, meets, type Units } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import type { Plan } from "../../plan/plan.ts";
import { setTool, type Tool } from "../canvas/tool.ts";
import { unbroken } from "../review/labels.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { runJob } from "../worker/job.ts";
import "./lenses.css";
import { PlaceOptions } from "./PlaceOptions.tsx";
import { useTravel } from "./use-travel.ts";
import { formatDistance } from "./words.ts";

type End = string | Point | undefined;

function describe({ route, required, narrowest, cause }: Probe, units?: Units): string {
  if (!route.ok) return `No route. ${cause}`;
  const note = narrowest.isDoor
    ? ", a door"
    : meets(narrowest.width, required)
      ? ""
      : ", a short pinch that the pack allows";
  return `${formatDistance(route.length, units)} by the shortest way, and ${formatLength(narrowest.width, units)} at its narrowest${note}.`;
}

/** The route tool's controls. Its ends are picked on the plan or from these lists. */
export default function RouteBar({ tool }: { tool: Extract<Tool, { type: "route" }> }): ReactElement {
  const plan = useApp((state) => state.plan);
  const stillThere = (end: End): End =>
    typeof end !== "string" || plan.items.some(({ id }) => id === end) ? end : undefined;
  const [from, to, width] = [stillThere(tool.from), stillThere(tool.to), tool.width];
  const ask = useMemo(
    () => (from && to ? () => runJob("probe", { plan, from, to, width }) : undefined),
    [plan, from, to, width],
  );
  const { value: result, error } = useAnswer(ask);
  const { travelling, setTravelling } = useTravel({ plan, from, to, width }, result);
  const traveller = width ? "trolley" : "wheelchair";
  const waiting = ask
    ? error
      ? "This route could not be worked out."
      : "Working it out…"
    : `Pick where the ${traveller} ${from ? "goes" : "starts"}.`;
  return (
    <section className="canvas-bar canvas-hint route-bar" aria-label="Route">
      <div className="row">
        <EndField label="From" plan={plan} end={from} onChange={(from) => setTool({ ...tool, from })} />
        <EndField label="To" plan={plan} end={to} onChange={(to) => setTool({ ...tool, to })} />
        <Button
          icon={travelling ? Square : Play}
          aria-disabled={!result?.route.ok}
          onClick={() => setTravelling(!travelling)}
        >
          {travelling ? "Stop" : "Watch"}
        </Button>
        <Button onClick={() => setTool({ type: "select" })}>Done</Button>
      </div>
      <p role="status" data-tone={result && !result.route.ok ? "fail" : undefined}>
        {result ? unbroken(describe(result, plan.units)) : waiting}
      </p>
    </section>
  );
}

function EndField({
  label,
  plan,
  end,
  onChange,
}: {
  label: string;
  plan: Plan;
  end: End;
  onChange(end: End): void;
}): ReactElement {
  return (
    <select
      className="input"
      aria-label={label}
      value={typeof end === "string" ? end : ""}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">{Array.isArray(end) ? `${label} a point` : `${label}…`}</option>
      <PlaceOptions items={plan.items} />
    </select>
  );
}
