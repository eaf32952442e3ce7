import type { ReactElement } from "react";
import type { Guest } from "../../plan/people.ts";

export function PlaceSummary({ guest }: { guest: Guest }): ReactElement {
  return <p>{guest.table ?? "No table yet"}</p>;
}
