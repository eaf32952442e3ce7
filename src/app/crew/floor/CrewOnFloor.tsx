import { CalendarRange, ChevronLeft, ChevronRight, X } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { listed } from "../../../audit/words.ts";
import { clockName, dayName } from "../../../crew/words.ts";
import { DAY } from "../../../plan/crew.ts";
import { groupsOf } from "../../../plan/groups.ts";
import { setTool, useTool } from "../../canvas/tool.ts";
import { useApp } from "../../store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { cardsOf } from "../board/board.ts";
import { goToPlace } from "../place.ts";
import { shownPlan, useDayInView } from "../shown.ts";
import { showDay } from "../state.ts";
import { hoursOf, runningAt } from "./duty.ts";
import "./floor.css";
import { StationTags } from "./StationTags.tsx";

/** In minutes. */
const STEP = 15;
const MIDDAY = DAY / 2;

/** Who stands where at one time, over the floor plan. */
export default function CrewOnFloor(): ReactElement {
  const [plan, proposed, day] = [useApp((state) => state.plan), useApp(shownPlan), useDayInView()];
  useEffect(() => {
    setTool({ type: "select" });
    // Any other tool needs its hints, whose place the clock has.
    return useTool.subscribe(({ tool }) => tool.type !== "select" && tool.type !== "pan" && goToPlace("room"));
  }, []);
  const [wanted, setWanted] = useState(MIDDAY);
  const [from, to] = useMemo(() => hoursOf(proposed, day) ?? [0, DAY], [proposed, day]);
  const [first, last] = [STEP * Math.floor(from / STEP), STEP * Math.ceil(to / STEP)];
  const minute = Math.max(first, Math.min(wanted, last));
  const cards = useMemo(
    () => cardsOf(plan, proposed, (each) => runningAt(each, day, minute)).filter(({ change }) => change !== "leaving"),
    [plan, proposed, day, minute],
  );
  const atStations = useMemo(() => groupsOf(cards, ({ shift }) => shift.at), [cards]);
  const time = `${clockName(minute)}${minute >= DAY ? " next day" : ""}`;
  const open = cards.reduce((sum, card) => sum + card.open, 0);
  const elsewhere = cards.flatMap(({ shift, worker }) => (!shift.at && worker?.name) || []);
  return (
    <>
      <StationTags plan={proposed} cards={atStations} />
      <section className="canvas-bar crew-clock" aria-label="Crew on the floor">
        <div className="row">
          <IconButton icon={ChevronLeft} label="Day before" onClick={() => showDay(day - 1)} />
          <h2>
            {dayName(day)}, {time}
          </h2>
          <IconButton icon={ChevronRight} label="Day after" onClick={() => showDay(day + 1)} />
          <IconButton icon={CalendarRange} label="Back to the week" onClick={() => goToPlace("rota")} />
          <IconButton icon={X} label="Hide the crew" onClick={() => goToPlace("room")} />
        </div>
        <input
          // biome-ignore lint/a11y/noAutofocus: the button that leads here has gone, and the keyboard with it
          autoFocus
          type="range"
          aria-label="Time"
          aria-valuetext={time}
          min={first}
          max={last}
          step={STEP}
          value={minute}
          onChange={({ target }) => setWanted(target.valueAsNumber)}
        />
        <p className="soft" role="status">
          {cards.length === 0
            ? "No shift is running."
            : `${cards.filter(({ worker }) => worker).length} at work, ${open || "none"} missing.`}
          {elsewhere.length > 0 && ` At no station: ${listed(elsewhere)}.`}
        </p>
      </section>
    </>
  );
}
