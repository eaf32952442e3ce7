import { ListFilter, SearchX, Users, X } from "lucide-react";
import { type ReactElement, useDeferredValue, useMemo, useRef } from "react";
import { needsSeat } from "../../plan/people.ts";
import { goTo, useArrival } from "../editor/navigation.ts";
import { counted } from "../editor/words.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { SearchField } from "../ui/fields/SearchField.tsx";
import type { Chart } from "./chart.ts";
import { useChart } from "./current.ts";
import { showGuestDialog } from "./dialogs.ts";
import { chooseRow } from "./list/cursor.ts";
import { filterBy, showEveryone, useQuery } from "./list/query.ts";
import { Rows } from "./list/Rows.tsx";
import { guestsFitting, type Query, type Row, rowsOf } from "./list/rows.ts";
import { byRelevance } from "./search.ts";

function summaryOf({ guests }: Chart, shown: number): string {
  const everyone = counted(guests.size, "guest");
  if (shown < guests.size) return `${shown.toLocaleString("en-GB")} of ${everyone}`;
  const waiting = [...guests.values()].filter((guest) => needsSeat(guest) && !guest.table).length;
  return `${everyone} · ${waiting > 0 ? `${waiting.toLocaleString("en-GB")} to seat` : "all seated"}`;
}

function listed(chart: Chart, query: Query): { rows: Row[]; summary: string } {
  const guests = guestsFitting(chart, query);
  return { rows: rowsOf(chart, guests, query.order), summary: summaryOf(chart, guests.length) };
}

export function GuestList(): ReactElement {
  const chart = useChart();
  const query = useQuery();
  // With thousands of guests, the letter that was typed is on screen before the list has caught up.
  const settled = useDeferredValue(query);
  const { rows, summary } = useMemo(() => listed(chart, settled), [chart, settled]);
  const fallback = useRef<HTMLInputElement & HTMLButtonElement>(null);
  useArrival("guest-search", () => fallback.current?.focus());
  useArrival("guests", () => fallback.current?.focus(), rows.length === 0 && settled === query);

  if (chart.guests.size === 0) {
    const add = (
      <>
        <Button variant="primary" onClick={() => showGuestDialog({ type: "import" })}>
          Import your list
        </Button>
        <Button ref={fallback} onClick={() => showGuestDialog({ type: "add" })}>
          Add the first guest
        </Button>
      </>
    );
    return (
      <EmptyState icon={Users} title="No guests yet" action={add}>
        Import your list or add people one by one, then drag them to their tables.
      </EmptyState>
    );
  }
  const enter = (): void => {
    const [best] = byRelevance(chart, guestsFitting(chart, query), query.search);
    if (!best) return;
    chooseRow(rows, { key: `guest:${best.id}`, guests: [best] }, "select");
    goTo("guests");
  };
  return (
    <>
      <div className="guest-search">
        <SearchField
          ref={fallback}
          label="Find a guest"
          value={query.search}
          onChange={(search) => useQuery.setState({ search })}
          onEnter={enter}
        />
        <IconButton icon={ListFilter} label="Filter and sort" onClick={() => showGuestDialog({ type: "filter" })} />
      </div>
      <div className="guest-filters">
        {query.filters.map(({ facet, value }) => (
          <button
            key={facet.id}
            type="button"
            className="guest-filter"
            aria-label={`Remove the filter ${facet.label}: ${value}`}
            onClick={() => filterBy(facet, "")}
          >
            <span>{value}</span>
            <X aria-hidden />
          </button>
        ))}
        <p className="guest-summary" role="status">
          {summary}
        </p>
      </div>
      {rows.length > 0 ? (
        <Rows rows={rows} />
      ) : (
        <EmptyState
          icon={SearchX}
          title="No guest matches"
          action={<Button onClick={showEveryone}>Show everyone</Button>}
        >
          Try a name, a party, a meal, a diet or a table.
        </EmptyState>
      )}
    </>
  );
}
