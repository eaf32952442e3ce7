import type { ReactElement } from "react";
import type { Guest } from "../../plan/people.ts";
import { useApp } from "../store.ts";
import { latestConflicts, useChart } from "./current.ts";
import { Findings } from "./details/Findings.tsx";
import { PlaceActions } from "./details/PlaceActions.tsx";
import { placeInWords } from "./words.ts";

export function PlaceSummary({ guest }: { guest: Guest }): ReactElement {
  const chart = useChart();
  const findings = useApp((state) => latestConflicts(state).byGuest.get(guest.id));
  return (
    <>
      <p>
        {placeInWords(chart, guest)}
        {guest.table && guest.pinned && <span className="soft"> · Pinned</span>}
      </p>
      <Findings findings={findings} />
      <PlaceActions guests={[guest]} />
    </>
  );
}
