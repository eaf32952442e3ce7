import type { ReactElement } from "react";
import { useApp } from "../store.ts";
import { chooseGuests } from "./chosen.ts";

export function GuestList(): ReactElement {
  const guests = useApp((state) => state.plan.guests);
  return (
    <ul className="guest-list" aria-label="Guests">
      {guests?.map(({ id, name }) => (
        <li key={id}>
          <button type="button" onClick={() => chooseGuests([id])}>
            {name}
          </button>
        </li>
      ))}
    </ul>
  );
}
