import type { ReactElement } from "react";
import type { Guest } from "../../plan/people.ts";
import { useApp } from "../store.ts";
import { GuestPlace } from "./GuestPlace.tsx";
import "./guests.css";

/** The inspector's contents while guests are chosen. */
export default function GuestDetails({ ids }: { ids: string[] }): ReactElement {
  const guest = useApp(({ plan }) => plan.guests?.find(({ id }) => id === ids[0])) as Guest;
  return (
    <>
      <div className="inspector-head">
        <h2>{guest.name}</h2>
      </div>
      <div className="stack inspector-body">
        <GuestPlace guest={guest} />
      </div>
    </>
  );
}
