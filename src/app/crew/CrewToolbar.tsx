import {
  CalendarOff,
  CalendarPlus,
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  Clock,
  Copy,
  MapPinned,
  Plus,
  Scale,
  UserRoundPlus,
} from "lucide-react";
import type { ReactElement } from "react";
import { dateOf } from "../../crew/calendar.ts";
import type { Objective } from "../../crew/objectives.ts";
import { useSearch } from "../review/actions.ts";
import { FixButton } from "../review/FixButton.tsx";
import { useApp } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { SearchField } from "../ui/fields/SearchField.tsx";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu.tsx";
import { Switch } from "../ui/Switch.tsx";
import { fillWeek, repeatWeek } from "./actions.ts";
import type { Grouping } from "./board/board.ts";
import { CrewExchange } from "./CrewExchange.tsx";
import { goToPlace, useCrewPlace } from "./place.ts";
import { useFirstDayInView } from "./shown.ts";
import { focusBoard, showCrewDialog, showDay, useCrewView } from "./state.ts";

const OBJECTIVES: Record<Objective, string> = {
  balance: "Fill for balance",
  cost: "Fill at least cost",
  fairness: "Fill for fair shares",
  preference: "Fill by preference",
};

export function CrewToolbar(): ReactElement {
  const isStaffed = useApp(({ plan }) => Boolean(plan.workers?.length && plan.shifts?.length));
  return (
    <div className="crew-toolbar">
      <Menu trigger={<Button icon={Plus}>Add</Button>}>
        <MenuItem icon={UserRoundPlus} onSelect={() => showCrewDialog({ type: "person" })}>
          Person
        </MenuItem>
        <MenuItem icon={Clock} onSelect={() => showCrewDialog({ type: "shift" })}>
          Shift
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={CalendarPlus} onSelect={() => showCrewDialog({ type: "suggest" })}>
          Shifts suggested from the room
        </MenuItem>
        <MenuItem icon={Copy} onSelect={repeatWeek}>
          This week's shifts to the next
        </MenuItem>
      </Menu>
      <Button icon={Scale} aria-haspopup="dialog" onClick={() => showCrewDialog({ type: "settings" })}>
        Rota rules
      </Button>
      <CrewExchange />
      {isStaffed && <Solvers />}
    </div>
  );
}

function Solvers(): ReactElement {
  const { search } = useSearch();
  const cover = (): void => showCrewDialog({ type: "absence", ...useCrewPlace.getState().chosen });
  const trigger = (
    <IconButton variant="proposed" icon={ChevronDown} label="Other ways to fill" disabled={Boolean(search)} />
  );
  return (
    <div className="row crew-solvers">
      <Button icon={CalendarOff} aria-haspopup="dialog" onClick={cover}>
        Cover an absence
      </Button>
      <div className="crew-fill">
        <FixButton label="Fill open shifts" onClick={() => fillWeek()} />
        <Menu trigger={trigger}>
          {Object.entries(OBJECTIVES).map(([objective, label]) => (
            <MenuItem key={objective} onSelect={() => fillWeek(objective as Objective)}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      </div>
    </div>
  );
}

const GROUPINGS: [Grouping, string][] = [
  ["person", "By person"],
  ["station", "By station"],
];

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });

export function WeekBar(): ReactElement {
  const [firstDay, { by, search }] = [useFirstDayInView(), useCrewView()];
  const find = (search: string): void => useCrewView.setState({ search });
  return (
    <div className="crew-toolbar">
      <div className="crew-week">
        <IconButton icon={ChevronLeft} label="Week before" onClick={() => showDay(firstDay - 7)} />
        <h2 aria-live="polite">{DATES.formatRange(new Date(dateOf(firstDay)), new Date(dateOf(firstDay + 6)))}</h2>
        <IconButton icon={ChevronRight} label="Week after" onClick={() => showDay(firstDay + 7)} />
      </div>
      <Switch label="Rows" choices={GROUPINGS} value={by} onChange={(by) => useCrewView.setState({ by })} />
      <SearchField
        label={by === "person" ? "Find a person or role" : "Find a station"}
        value={search}
        onChange={find}
        onEnter={focusBoard}
      />
      <Button icon={MapPinned} onClick={() => goToPlace("floor")}>
        On the floor
      </Button>
    </div>
  );
}
