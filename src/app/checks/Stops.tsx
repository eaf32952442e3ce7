import { ArrowDown, ArrowUp, LoaderCircle, Plus, X } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { boxOf } from "../../geometry/box.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import { MAX } from "../../plan/fields.ts";
import { nameOf } from "../../plan/item.ts";
import { indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import type { Journey } from "../../plan/venue.ts";
import type { Route } from "../../routes/route.ts";
import { setTool } from "../canvas/tool.ts";
import { LEVELS, unbroken } from "../review/labels.ts";
import { reveal } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { SelectField } from "../ui/Field.tsx";
import { PlaceOptions } from "./PlaceOptions.tsx";
import { formatDistance } from "./words.ts";

interface StopsProps {
  plan: Plan;
  journey: Journey;
  legs?: Route[];
  onChange(stops: string[], label: string): void;
}

/** In by the first entrance, through the stations in the order that they were added, and out by the last exit. */
function likelyNext(plan: Plan, stops: string[]): string {
  const doors = itemsOf(plan, "door").filter(({ closed, stepFree }) => stepFree && !closed);
  if (stops.length === 0) return doors.find(({ entrance }) => entrance)?.id ?? "";
  const stop = itemsOf(plan, "station").find(({ id }) => !stops.includes(id)) ?? doors.findLast(({ exit }) => exit);
  return stop && stop.id !== stops.at(-1) ? stop.id : "";
}

/** A journey's stops in order, with the leg between each and the next. */
export function Stops({ plan, journey: { stops, width }, legs, onChange }: StopsProps): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const [chosen, setNext] = useState<string>();
  const next = chosen ?? likelyNext(plan, stops);
  const items = indexById(plan.items);
  const names = stops.flatMap((id) => items.get(id) ?? []).map(nameOf);
  const canAdd = items.has(next) && stops.length < MAX.stops;
  /** The keyboard's focus goes with the stop, so that it can be moved again. */
  const move = (from: number, by: 1 | -1): void => {
    const to = from + by;
    if (stops[to] === undefined) return;
    onChange(stops.with(from, stops[to]).with(to, stops[from]), `Make ${names[from]} stop ${to + 1}`);
    list.current?.children[to].querySelectorAll<HTMLElement>(".stop button")[by < 0 ? 0 : 1].focus();
  };
  const add = (): void => {
    if (!canAdd) return;
    onChange([...stops, next], "Add a stop");
    setNext(undefined);
  };
  return (
    <div className="stack">
      <ol ref={list} aria-label="Stops">
        {names.map((name, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a journey may stop at one place twice.
          <li key={i}>
            <div className="stop">
              <span className="stop-number">{i + 1}</span>
              <strong>{name}</strong>
              <IconButton
                icon={ArrowUp}
                label={`Visit ${name} earlier`}
                aria-disabled={i === 0}
                onClick={() => move(i, -1)}
              />
              <IconButton
                icon={ArrowDown}
                label={`Visit ${name} later`}
                aria-disabled={i === stops.length - 1}
                onClick={() => move(i, 1)}
              />
              <IconButton
                icon={X}
                label={`Leave out ${name}`}
                onClick={() => onChange(stops.toSpliced(i, 1), `Leave out ${name}`)}
              />
            </div>
            {i + 1 < stops.length && <Leg leg={legs?.[i]} pending={!legs} width={width} units={plan.units} />}
          </li>
        ))}
      </ol>
      {stops.length < 2 && <p className="soft">A journey is checked once it has two stops.</p>}
      <div className="row journey-row">
        <SelectField label="Next stop" value={next} onChange={({ target }) => setNext(target.value)}>
          <option value="">Choose…</option>
          <PlaceOptions items={plan.items} />
        </SelectField>
        <Button icon={Plus} aria-disabled={!canAdd} onClick={add}>
          Add stop
        </Button>
      </div>
    </div>
  );
}

/** Millimetres of floor shown round a leg. */
const SURROUNDINGS = 2_500;

function Leg({
  leg,
  pending,
  width,
  units,
}: {
  leg?: Route;
  pending: boolean;
  width?: number;
  units?: Units;
}): ReactElement {
  if (!leg) {
    return (
      <p className="remark leg soft">
        <LoaderCircle aria-hidden />
        {pending ? "Checking…" : "Not checked"}
      </p>
    );
  }
  const tone = leg.ok ? "pass" : "fail";
  const { icon: Icon, word } = LEVELS[tone];
  const wide = formatLength(leg.width, units);
  const blocked = leg.width > 0 ? `Blocked: the widest way is ${wide}` : "Blocked: there is no way";
  const show = (): void => {
    setTool({ type: "route", from: leg.from ?? undefined, to: leg.to, width });
    if (leg.ok) reveal(boxOf(leg.points, SURROUNDINGS));
  };
  return (
    <button type="button" className="remark leg" data-tone={tone} onClick={show}>
      <Icon role="img" aria-label={word} aria-hidden={false} />
      {unbroken(leg.ok ? `${formatDistance(leg.length, units)}; the widest way is ${wide}` : blocked)}
    </button>
  );
}
