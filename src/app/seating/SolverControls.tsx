import { LoaderCircle, Shuffle, WandSparkles, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import { counted } from "../../audit/words.ts";
import { needsSeat } from "../../plan/people.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";
import { useSearch } from "../review/actions.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { seat, useSeatingProgress } from "./solve.tsx";

/** Such as "83 of 120 seated · 37 free seats". */
function countsOf(plan: Plan): string {
  const guests = plan.guests?.filter(needsSeat) ?? [];
  const seated = guests.filter(({ table }) => table).length;
  const seats = itemsOf(plan, "table").reduce((sum, { seats = 0 }) => sum + seats, 0);
  const room =
    seats < guests.length ? `${counted(guests.length - seats, "seat")} short` : counted(seats - seated, "free seat");
  return `${seated} of ${guests.length} seated · ${room}`;
}

export function SolverControls(): ReactElement {
  const plan = useApp((state) => state.plan);
  const { search } = useSearch();
  const { share } = useSeatingProgress();
  // The buttons stay in place while a search runs, so that the keyboard's focus is not lost.
  const busy = Boolean(search);
  return (
    <section className="solver" aria-label="Seating plan">
      {share !== undefined ? <progress aria-label="Searching for a seating" value={share} /> : <p>{countsOf(plan)}</p>}
      <Button
        variant={busy ? "plain" : "proposed"}
        className={busy ? "solver-main working" : "solver-main"}
        icon={busy ? LoaderCircle : WandSparkles}
        title={busy ? undefined : "Gives everyone a seat, and moves as few as possible"}
        onClick={({ detail }) => (search ? detail < 2 && search.abort() : seat("everyone"))}
      >
        {busy ? "Stop searching" : "Seat everyone"}
      </Button>
      <Button
        icon={Wrench}
        aria-disabled={busy}
        title="Mends broken rules with the fewest moves, and seats nobody new"
        onClick={() => seat("repair")}
      >
        Repair
      </Button>
      <Button
        icon={Shuffle}
        aria-disabled={busy}
        title="Seats everyone again, except those who are pinned"
        onClick={() => seat("afresh")}
      >
        Start afresh
      </Button>
    </section>
  );
}
