import type { ReactElement } from "react";
import { counted, listed } from "../../audit/words.ts";
import { changesTo } from "../../plan/patch.ts";
import { Button } from "../ui/Button.tsx";
import { type Comparison, compareWith, useComparison } from "./comparison.ts";
import "./versions.css";

/** Ghosts show only the floor, so the rest is put in words. */
function differences({ patch }: Comparison): string {
  const counts = {
    thing: changesTo(patch, "items").length,
    guest: changesTo(patch, "guests").length,
    "seating rule": changesTo(patch, "rules").length,
    "crew member": changesTo(patch, "workers").length,
    shift: changesTo(patch, "shifts").length,
    assignment: changesTo(patch, "assignments").length,
  };
  const parts = [
    ...Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])),
    ...patch.flatMap(({ of, id }) =>
      of === "plan" && ["room", "pack", "limits", "rota"].includes(id) ? `the ${id}` : [],
    ),
  ];
  return parts.length > 0 ? `Differs in ${listed(parts, parts.length)}.` : "No differences.";
}

export function ComparisonBar(): ReactElement | undefined {
  const { comparison } = useComparison();
  if (!comparison) return undefined;
  return (
    <section className="comparison-bar" aria-label="Comparison">
      <p role="status">
        <strong>“{comparison.name}” is in blue dashes.</strong> {differences(comparison)}
      </p>
      <Button onClick={async () => (await import("./actions.tsx")).restoreVersion(comparison)}>Restore</Button>
      <Button onClick={() => compareWith(undefined)}>Stop comparing</Button>
    </section>
  );
}
