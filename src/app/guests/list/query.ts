import { create } from "zustand";
import { whenPlanOpens } from "../../store.ts";
import type { Facet } from "../facets.ts";
import type { Query } from "./rows.ts";

/** It outlives the panel, so that the list comes back as it was left. */
export const useQuery = create<Query>(() => ({ search: "", filters: [], order: "party" }));

export const showEveryone = (): void => useQuery.setState({ search: "", filters: [] });

/** An empty `value` lifts the filter. */
export function filterBy(facet: Facet, value: string): void {
  const others = useQuery.getState().filters.filter((filter) => filter.facet.id !== facet.id);
  useQuery.setState({ filters: value ? [...others, { facet, value }] : others });
}

whenPlanOpens(showEveryone);
