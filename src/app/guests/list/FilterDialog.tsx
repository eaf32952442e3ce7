import { type ReactElement, useMemo } from "react";
import { counted } from "../../editor/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { useChart } from "../current.ts";
import { closeGuestDialog } from "../dialogs.ts";
import { filterFacets, tally } from "../facets.ts";
import { filterBy, useQuery } from "./query.ts";
import { guestsFitting, ORDERS, type Query } from "./rows.ts";

/** The search finds any rarer value. */
const MOST_VALUES = 200;

export function FilterDialog(): ReactElement {
  const chart = useChart();
  const query = useQuery();
  const facets = useMemo(() => {
    const guests = [...chart.guests.values()];
    return filterFacets(guests).map((facet) => ({ facet, values: tally(guests, facet, MOST_VALUES) }));
  }, [chart]);
  const actions = (
    <>
      <Button onClick={() => useQuery.setState({ filters: [] })}>Clear filters</Button>
      <Button variant="primary" onClick={closeGuestDialog}>
        Show {counted(guestsFitting(chart, query).length, "guest")}
      </Button>
    </>
  );
  return (
    <Dialog title="Filter and sort" onClose={closeGuestDialog} actions={actions}>
      <div className="field-grid">
        {facets.map(({ facet, values }) => (
          <SelectField
            key={facet.id}
            label={facet.label}
            value={query.filters.find((filter) => filter.facet.id === facet.id)?.value ?? ""}
            onChange={(event) => filterBy(facet, event.target.value)}
          >
            <option value="">Everyone</option>
            {values.map(({ value, count }) => (
              <option key={value} value={value}>
                {value} ({count})
              </option>
            ))}
          </SelectField>
        ))}
        <SelectField
          label="Sort by"
          value={query.order}
          onChange={(event) => useQuery.setState({ order: event.target.value as Query["order"] })}
        >
          {Object.entries(ORDERS).map(([order, label]) => (
            <option key={order} value={order}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
    </Dialog>
  );
}
