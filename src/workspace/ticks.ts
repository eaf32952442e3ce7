import type { Line } from "./lines.ts";

/** The lines, and all that are reached from them. */
function reached(ids: string[], links: Map<string, string[]>): Set<string> {
  const found = new Set(ids);
  for (const id of found) for (const next of links.get(id) ?? []) found.add(next);
  return found;
}

/** The unticked ids once some lines are ticked, with all that they need, or unticked, with all that needs them. */
export function withTicks(lines: Line[], unticked: string[], ids: string[], ticked: boolean): string[] {
  if (unticked.length + ids.length === 0) return [];
  const links = new Map(lines.map(({ id, needs }) => [id, ticked ? needs : []]));
  if (!ticked) for (const { id, needs } of lines) for (const needed of needs) links.get(needed)?.push(id);
  const [were, changed] = [new Set(unticked), reached(ids, links)];
  return lines.map(({ id }) => id).filter((id) => (changed.has(id) ? !ticked : were.has(id)));
}

/** The keys of the changes that unticked lines cover. */
export function leftOut({ lines, unticked }: { lines: Line[]; unticked: string[] }): Set<string> {
  const ids = new Set(unticked);
  return new Set(lines.flatMap(({ id, covers }) => (ids.has(id) ? covers : [])));
}
