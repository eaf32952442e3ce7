import { Accessibility, Move, Pin } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import type { Guest } from "../../plan/people.ts";
import { LEVELS } from "../review/labels.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { useColouring } from "./colouring.ts";
import { isConflict } from "./conflicts.ts";
import { latestConflicts } from "./current.ts";
import { MarkIcon } from "./MarkIcon.tsx";
import { guestName } from "./words.ts";

/** A guest in a row: their mark, their name, and what else must be seen at a glance. */
export function GuestLabel({ guest }: { guest: Guest }): ReactElement {
  const mark = useColouring(({ colouring }) => colouring?.markOf(guest));
  const level = useApp((state) => latestConflicts(state).byGuest.get(guest.id)?.find(isConflict)?.level);
  const Sign = level && LEVELS[level].icon;
  return (
    <>
      {mark && <MarkIcon mark={mark} />}
      <span className="guest-name" title={guest.name} data-declined={guest.rsvp === "declined"}>
        {guestName(guest)}
      </span>
      {Sign && <Sign role="img" aria-label="in a conflict" data-tone={level} />}
      {guest.wheelchair && <Accessibility role="img" aria-label="wheelchair" />}
      {guest.pinned && <Pin role="img" aria-label="pinned" />}
    </>
  );
}

/** A press asks where they are to go, and a finger drags them by it. */
export function Grip({ name, ...rest }: { name: string } & ComponentProps<"button">): ReactElement {
  return (
    <Button
      variant="quiet"
      className="button-icon guest-grip"
      icon={Move}
      aria-label={`Move ${name}`}
      title="Move or swap"
      {...rest}
    />
  );
}
