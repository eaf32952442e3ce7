import { type ReactElement, useMemo } from "react";
import { useApp } from "../store.ts";
import { type Facet, tally } from "./facets.ts";

const MOST_SUGGESTED = 100;

/** The values already in use, for the field whose `list` is `id`, so that one meal is not spelt three ways. */
export function Suggestions({ id, facet }: { id: string; facet: Facet }): ReactElement {
  const guests = useApp(({ plan }) => plan.guests);
  const values = useMemo(() => tally(guests ?? [], facet, MOST_SUGGESTED), [guests, facet]);
  return (
    <datalist id={id}>
      {values.map(({ value }) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}
