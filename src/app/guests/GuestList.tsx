import { ListFilter, SearchX, Users, X } from "lucide-react";
import { type ReactElement, useDeferredValue, useMemo, useRef } from "react";
import { needsSeat } from "../../plan/people.ts";
import { goTo, useArrival } from "../editor/navigation.ts";
import { counted } from "../editor/words.ts";
import { useApp } from "../store.ts";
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

const waitingIn = ({ guests }: Chart): number =>
  [...guests.values()].filter((guest) => needsSeat(guest) && !guest.table).length;

const seatTheRest = async (): Promise<void> => (await import("../seating/solve.tsx")).seat("everyone");

function summaryOf({ guests }: Chart, shown: number, waiting: number): string {
  const everyone = counted(guests.size, "guest");
  if (shown < guests.size) return `${shown.toLocaleString("en-GB")} of ${everyone}`;
  return `${everyone} · ${waiting > 0 ? `${waiting.toLocaleString("en-GB")} to seat` : "all seated"}`;
}

function listed(chart: Chart, query: Query): { rows: Row[]; summary: string; canSeat: boolean } {
  const guests = guestsFitting(chart, query);
  const waiting = waitingIn(chart);
  return {
    rows: rowsOf(chart, guests, query.order),
    summary: summaryOf(chart, guests.length, waiting),
    canSeat: waiting > 0 && guests.length === chart.guests.size,
  };
}

export function GuestList(): ReactElement | undefined {
  const latest = useChart();
  // A first list arrives with much else to show, and its rows follow in a task of their own.
  const earlier = useDeferredValue(latest);
  const chart = earlier.guests.size === 0 && latest.guests.size > 0 ? earlier : latest;
  const query = useQuery();
  const areProposed = useApp(({ proposal }) => proposal?.stale === false && Boolean(proposal.plan.guests?.length));
  // With thousands of guests, the letter that was typed is on screen before the list has caught up.
  const settled = useDeferredValue(query);
  const { rows, summary, canSeat } = useMemo(() => listed(chart, settled), [chart, settled]);
  const fallback = useRef<HTMLInputElement & HTMLButtonElement>(null);
  useArrival("guest-search", () => fallback.current?.focus());
  useArrival("guests", () => fallback.current?.focus(), rows.length === 0 && settled === query && chart === latest);

  if (chart !== latest) return undefined;
  if (chart.guests.size === 0 && areProposed) {
    return (
      <EmptyState icon={Users} title="Your list is ready">
        Approve the proposal, and the guests appear here.
      </EmptyState>
    );
  }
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
        {canSeat && (
          <Button variant="quiet" className="guest-seat-rest" onClick={seatTheRest}>
            Seat them
          </Button>
        )}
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
