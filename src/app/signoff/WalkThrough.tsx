import { Ruler } from "lucide-react";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import type { TightPlace } from "../../audit/tight-places.ts";
import { dimension } from "../../drawing/symbols.ts";
import { boxOf } from "../../geometry/box.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import type { Plan } from "../../plan/plan.ts";
import type { TapedWidth } from "../../receipts/receipt.ts";
import { isShort, placeKey, placeNamer, standingTapes } from "../../receipts/taped.ts";
import type { Framing } from "../canvas/paint/thumbnail.ts";
import { Thumbnail } from "../canvas/Thumbnail.tsx";
import { showWalkThrough } from "../panels.ts";
import { unbroken } from "../review/labels.ts";
import { announce, useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { runJob } from "../worker/job.ts";
import { Few } from "./Few.tsx";

/** A tight place, or one that was taped short and that the plan no longer counts as tight. */
type Place = Omit<TapedWidth, "taped"> & Partial<Pick<TightPlace, "span" | "use">>;

const USES: Record<TightPlace["use"], string> = {
  wheelchair: " for a wheelchair",
  journey: " for a journey",
  exit: " on the way out",
};

/** Millimetres of floor shown round a place. */
const SURROUNDINGS = 1_800;

/** A gap with this many millimetres to spare needs no tape. */
const AMPLE = 2_000;

/** A figure this many times the plan's is more likely a slip of the finger than a wider gap. */
const UNLIKELY = 1.5;

function record(place: Place, taped?: number): void {
  workspace.tape(place, taped);
  if (taped !== undefined) announce(judged({ ...place, taped }).words);
}

function judged(tape: TapedWidth): { tone: string; words: string } {
  if (isShort(tape)) return { tone: "fail", words: "Too narrow" };
  if (tape.taped > tape.drawn * UNLIKELY) return { tone: "review", words: "Far wider than drawn" };
  return { tone: "pass", words: "Wide enough" };
}

/** For someone in the real room, with a tablet and a tape. */
export default function WalkThrough(): ReactElement {
  const onClose = (): void => showWalkThrough(false);
  const plan = useApp((state) => state.plan);
  const ask = useCallback(
    async (signal: AbortSignal) => ({ plan, tight: await runJob("tightPlaces", plan, { signal }) }),
    [plan],
  );
  const { last, error } = useAnswer(ask);
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog wide title="Walk-through" onClose={onClose} actions={done}>
      {last ? <Places {...last} /> : <p className="soft">{error?.message ?? "Checking…"}</p>}
    </Dialog>
  );
}

function Places({ plan, tight }: { plan: Plan; tight: TightPlace[] }): ReactElement {
  const taped = useApp((state) => state.signing.taped);
  const tapeAt = new Map(standingTapes(taped, plan, tight).map((tape) => [placeKey(tape), tape]));
  // Worked out once, so that a row does not move or vanish as it is taped.
  const places = useMemo((): Place[] => {
    const worthTaping = tight.filter(({ items, drawn, required }) => items.length === 1 || drawn - required < AMPLE);
    const listed = new Set(worthTaping.map(placeKey));
    const standing = standingTapes(workspace.state.signing.taped, plan, tight);
    return [...standing.filter((tape) => !listed.has(placeKey(tape))), ...worthTaping];
  }, [plan, tight]);
  const name = useMemo(() => placeNamer(plan), [plan]);
  const [current, setCurrent] = useState(0);
  if (places.length === 0) {
    return (
      <EmptyState icon={Ruler} title="Nothing to tape">
        Mark the entrances and exits on the plan, and the tightest places on the way to them are listed here.
      </EmptyState>
    );
  }
  return (
    <div className="walk">
      <Whereabouts plan={plan} place={places[current] ?? places[0]} />
      <p className="soft">
        Those with the least to spare come first. Tape the clear width, with chairs pulled out as if someone sat in
        them.
      </p>
      <Few label="Tightest places" of={places} first={10}>
        {(place, index) => (
          <li key={placeKey(place)} className="walk-place" aria-label={name(place)} onFocus={() => setCurrent(index)}>
            <button
              type="button"
              className="remark"
              data-tone="advice"
              aria-current={index === current}
              onClick={() => setCurrent(index)}
            >
              <span>
                <strong className="remark-title">{name(place)}</strong>
                {unbroken(
                  `Drawn ${formatLength(place.drawn, plan.units)}. Needs ${formatLength(place.required, plan.units)}`,
                )}
                {place.use && USES[place.use]}.
              </span>
            </button>
            <Tape place={place} tape={tapeAt.get(placeKey(place))} units={plan.units ?? "metric"} />
          </li>
        )}
      </Few>
    </div>
  );
}

function Tape({ place, tape, units }: { place: Place; tape?: TapedWidth; units: Units }): ReactElement {
  const verdict = tape && judged(tape);
  return (
    <>
      <span className="badge" data-tone={verdict?.tone ?? "advice"}>
        {verdict?.words ?? "Not taped"}
      </span>
      <LengthField
        label="Taped width"
        units={units}
        placeholder={units === "metric" ? "mm" : "inches"}
        value={tape?.taped}
        onCommit={(taped) => record(place, taped)}
        onClear={() => record(place)}
      />
    </>
  );
}

/** The place in the whole room, and close up with the line that the tape follows. */
function Whereabouts({ plan, place }: { plan: Plan; place: Place }): ReactElement {
  const [far, near] = useMemo((): Framing[] => {
    const { at, span, drawn } = place;
    const ring: Framing["mark"] = (pen) => pen.dot(at, 16, { stroke: pen.colours.accent, width: 3 });
    const line: Framing["mark"] = (pen) =>
      dimension(pen, span as [Point, Point], formatLength(drawn, plan.units), pen.colours.accent);
    return [{ mark: ring }, { box: boxOf(span ?? [at], SURROUNDINGS), mark: span ? line : ring }];
  }, [plan, place]);
  return (
    <div className="walk-pictures">
      <Thumbnail plan={plan} framing={far} />
      <Thumbnail plan={plan} framing={near} />
    </div>
  );
}
