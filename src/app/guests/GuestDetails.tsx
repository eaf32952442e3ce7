import { Armchair, ListPlus, Trash2, Users } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { listed } from "../../audit/words.ts";
import { goTo, useArrival } from "../editor/navigation.ts";
import { idsOf } from "../ids.ts";
import { select } from "../store.ts";
import { IconButton } from "../ui/Button.tsx";
import { removeGuests } from "./actions.ts";
import { guestsWith, partyOf } from "./chart.ts";
import { chooseGuests } from "./chosen.ts";
import { useChart } from "./current.ts";
import { Particulars } from "./details/Particulars.tsx";
import { PlaceActions } from "./details/PlaceActions.tsx";
import { GuestPlace } from "./GuestPlace.tsx";
import "./guests.css";
import { guestName, nameOfGuests } from "./words.ts";

const addRuleFor = async (ids: string[]): Promise<void> =>
  (await import("../seating/rules/RuleDialog.tsx")).addRule(ids);

/** The inspector's contents while guests are chosen. */
export default function GuestDetails({ ids }: { ids: string[] }): ReactNode {
  const chart = useChart();
  const heading = useRef<HTMLHeadingElement>(null);
  useArrival("guest-details", () => heading.current?.focus());
  const guests = guestsWith(chart, ids);
  if (guests.length === 0) return null;
  const name = nameOfGuests(guests);
  const only = guests.length === 1 ? guests[0] : undefined;
  const party = only ? partyOf(chart, only) : [];
  const table = only?.table;
  const chooseParty = (): void => {
    chooseGuests(idsOf(party));
    goTo("guest-details");
  };
  const showTable = (id: string): void => {
    select([id]);
    goTo("inspector");
  };
  const remove = (): void => {
    removeGuests(guests);
    goTo("guests");
  };
  return (
    <>
      <div className="inspector-head">
        <h2 ref={heading} title={name} tabIndex={-1}>
          {name}
        </h2>
        {party.length > 1 && (
          <IconButton icon={Users} label={`Select their party of ${party.length}`} onClick={chooseParty} />
        )}
        {table && <IconButton icon={Armchair} label="See who is at their table" onClick={() => showTable(table)} />}
        <IconButton icon={ListPlus} label="Add a rule…" onClick={() => addRuleFor(ids)} />
        <IconButton icon={Trash2} label="Remove from the list" onClick={remove} />
      </div>
      {/* Keyed, so that a half-typed value never passes to another guest. */}
      <div key={ids.join()} className="stack inspector-body">
        {only ? (
          <GuestPlace guest={only} />
        ) : (
          <>
            <p className="soft">{listed(guests.map(guestName), 5)}</p>
            <PlaceActions guests={guests} />
          </>
        )}
        <Particulars guests={guests} />
      </div>
    </>
  );
}
