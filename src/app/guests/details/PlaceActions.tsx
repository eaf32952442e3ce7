import { Move, Pin, PinOff, UserMinus } from "lucide-react";
import type { ReactElement } from "react";
import type { Guest } from "../../../plan/people.ts";
import { Button } from "../../ui/Button.tsx";
import { askWhereTo, seatedAmong, togglePin } from "../actions.ts";
import { placeGuests } from "../moving/place.ts";

/** The buttons stay put when they do not apply, so that the keyboard never loses its place. */
export function PlaceActions({ guests }: { guests: Guest[] }): ReactElement {
  const seated = seatedAmong(guests);
  const noneSeated = seated.length === 0;
  const pinned = !noneSeated && seated.every((guest) => guest.pinned);
  return (
    <div className="guest-actions">
      <Button icon={Move} onClick={() => askWhereTo(guests)}>
        {noneSeated ? "Seat…" : "Move…"}
      </Button>
      <Button icon={pinned ? PinOff : Pin} aria-disabled={noneSeated} onClick={() => togglePin(guests)}>
        {pinned ? "Unpin" : "Pin"}
      </Button>
      <Button icon={UserMinus} aria-disabled={noneSeated} onClick={() => placeGuests(guests, "list")}>
        Unseat
      </Button>
    </div>
  );
}
