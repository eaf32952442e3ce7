import { useMemo } from "react";
import { withoutCarried } from "../../commands/carried.ts";
import type { Item } from "../../plan/item.ts";
import { useApp } from "../store.ts";

/** The selected items, less any that another of them carries. */
export function useSelectedItems(): Item[] {
  const plan = useApp((state) => state.plan);
  const selection = useApp((state) => state.selection);
  return useMemo(() => (selection.length > 0 ? withoutCarried(plan, selection) : []), [plan, selection]);
}
