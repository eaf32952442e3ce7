import type { ReactElement } from "react";
import type { Guest } from "../../plan/people.ts";
import { WhyHere } from "../seating/WhyHere.tsx";
import { PlaceSummary } from "./PlaceSummary.tsx";

/** The part of one guest's details that is about their place: where it is, and why. */
export function GuestPlace({ guest }: { guest: Guest }): ReactElement {
  return (
    <section className="stack" aria-label="Place">
      <PlaceSummary guest={guest} />
      <WhyHere guest={guest} />
    </section>
  );
}
