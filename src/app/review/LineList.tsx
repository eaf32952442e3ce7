import { useVirtualizer } from "@tanstack/react-virtual";
import { Crosshair, Link2, TriangleAlert } from "lucide-react";
import { type ReactElement, useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "react";
import { counted, listed } from "../../audit/words.ts";
import { indexById } from "../../plan/plan.ts";
import type { Line } from "../../workspace/lines.ts";
import { type Proposal, untickedIn } from "../../workspace/proposal.ts";
import { withTicks } from "../../workspace/ticks.ts";
import { announce, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { unbroken } from "./labels.ts";
import { light, revealLine } from "./line-ghost.ts";
import { reported } from "./propose.ts";

const USUAL_ROW_HEIGHT = 56;

function tick(ids: string[], ticked: boolean): void {
  const count = (): number => (workspace.state.proposal ? untickedIn(workspace.state.proposal).length : 0);
  const before = count();
  reported(workspace.tick(ids, ticked));
  const others = Math.abs(count() - before) - ids.length;
  if (others > 0) announce(`${counted(others, "other change")} ${ticked ? "ticked" : "unticked"} with it.`);
}

/** Only the lines in sight are in the page. `scroller` is the panel that the list scrolls in. */
export function LineList({ proposal, scroller }: { proposal: Proposal; scroller: HTMLElement }): ReactElement {
  const { lines, stale } = proposal;
  const ticks = untickedIn(proposal);
  const unticked = useMemo(() => new Set(ticks), [ticks]);
  const byId = useMemo(() => indexById(lines), [lines]);
  const list = useRef<HTMLUListElement>(null);
  const [scrollMargin, setScrollMargin] = useState(0);
  useLayoutEffect(() => setScrollMargin(list.current?.offsetTop ?? 0));
  useEffect(() => () => light(undefined), []);
  const rows = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller,
    getItemKey: useMemo(() => (index) => lines[index].id, [lines]),
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 5,
    scrollMargin,
  });
  return (
    <div className="proposal-section">
      <div className="lines-head">
        <h2 className="caption">
          Changes · {ticks.length > 0 && `${lines.length - ticks.length} of `}
          {lines.length}
        </h2>
        {!stale && lines.length > 1 && <TickAll lines={lines} unticked={unticked} />}
      </div>
      <ul ref={list} className="lines" aria-label="Changes" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, key, start }) => (
          <li
            key={key}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={lines.length}
            style={{ translate: `0 ${start - scrollMargin}px` }}
            onPointerEnter={() => light(lines[index])}
            onPointerLeave={() => light(undefined)}
            onFocus={() => light(lines[index])}
            onBlur={() => light(undefined)}
          >
            <LineRow line={lines[index]} ticked={!unticked.has(lines[index].id)} stale={stale} byId={byId} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What weakens the checks is ticked only by a choice of its own, so this passes over it and all that needs it. */
function TickAll({ lines, unticked }: { lines: Line[]; unticked: Set<string> }): ReactElement {
  const weakening = lines.filter(({ id, weakens }) => weakens && unticked.has(id)).map(({ id }) => id);
  const heldBack = new Set(withTicks(lines, [], weakening, false));
  const toTick = [...unticked].filter((id) => !heldBack.has(id));
  const ticks = toTick.length > 0;
  const ids = ticks ? toTick : lines.map(({ id }) => id);
  return (
    <Button variant="quiet" aria-disabled={!ticks && unticked.size === lines.length} onClick={() => tick(ids, ticks)}>
      {ticks ? (heldBack.size > 0 ? "Tick the safe ones" : "Tick all") : "Untick all"}
    </Button>
  );
}

interface LineRowProps {
  line: Line;
  ticked: boolean;
  stale: boolean;
  byId: Map<string, Line>;
}

function LineRow({ line, ticked, stale, byId }: LineRowProps): ReactElement {
  const { name, action, detail, reason, weakens, needs } = line;
  const id = useId();
  return (
    <div className="line" data-tone={weakens ? "review" : "proposed"}>
      <label>
        <input
          type="checkbox"
          checked={ticked}
          disabled={stale}
          aria-labelledby={`${id}-what`}
          aria-describedby={`${id}-why`}
          onChange={() => tick([line.id], !ticked)}
        />
        <span>
          <span id={`${id}-what`}>
            <strong>{name}</strong> {unbroken(action)}.
          </span>
          <span id={`${id}-why`}>
            {weakens && (
              <span className="remark-note">
                <TriangleAlert aria-hidden />
                Weakens the checks. {weakens}
              </span>
            )}
            {detail && <span className="remark-note soft">{detail}</span>}
            {reason && <span className="remark-note soft">{unbroken(reason)}</span>}
            {needs.length > 0 && (
              <span className="remark-note soft">
                <Link2 aria-hidden />
                Goes with {listed(needs.map((needed) => byId.get(needed)?.name ?? needed))}.
              </span>
            )}
          </span>
        </span>
      </label>
      <Button
        variant="quiet"
        className="button-icon"
        icon={Crosshair}
        aria-label={`Show ${name} on the plan`}
        title="Show on the plan"
        onClick={() => revealLine(line)}
      />
    </div>
  );
}
