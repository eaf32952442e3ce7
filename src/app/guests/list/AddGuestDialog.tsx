import { type ReactElement, useId, useRef, useState } from "react";
import { freshIds } from "../../../plan/fresh.ts";
import { edit, useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { CheckField, NOT_BLANK, TextField } from "../../ui/Field.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { chooseGuests } from "../chosen.ts";
import { closeGuestDialog } from "../dialogs.ts";
import { PARTY } from "../facets.ts";
import { Suggestions } from "../Suggestions.tsx";
import { joiningParty } from "./joining.ts";
import { showEveryone } from "./query.ts";

/** Asks for the least that a guest needs. The rest goes in their details, which then show. */
export function AddGuestDialog(): ReactElement {
  const plan = useApp((state) => state.plan);
  const [name, setName] = useState("");
  const [typedParty, setParty] = useState("");
  const [together, setTogether] = useState(true);
  const [added, setAdded] = useState<string>();
  const nameField = useRef<HTMLInputElement>(null);
  const parties = useId();
  const party = typedParty.trim();

  function add(): boolean {
    if (!nameField.current?.reportValidity()) return false;
    const guest = { id: freshIds(plan)("guest"), name: name.trim(), ...(party && { party }) };
    const rules = together && party ? joiningParty(plan, party, guest.id) : [];
    if (!edit([{ type: "add-guests", guests: [guest] }, ...rules], `Add ${guest.name}`).ok) return false;
    showEveryone();
    chooseGuests([guest.id]);
    setAdded(guest.name);
    setName("");
    nameField.current.focus();
    return true;
  }
  return (
    <FormDialog
      title="Add a guest"
      action="Add guest"
      className="stack"
      aside={<Button onClick={add}>Add, then another</Button>}
      onSubmit={() => add() && closeGuestDialog()}
      onClose={closeGuestDialog}
    >
      <TextField
        ref={nameField}
        label="Name"
        {...NOT_BLANK}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TextField
        label="Party"
        placeholder="The household or booking, if any"
        list={parties}
        value={typedParty}
        onChange={(event) => setParty(event.target.value)}
      />
      <Suggestions id={parties} facet={PARTY} />
      {party && plan.guests?.some((guest) => guest.party === party) && (
        <CheckField
          label="Must sit with the rest of the party"
          checked={together}
          onChange={(event) => setTogether(event.target.checked)}
        />
      )}
      {added && <p className="soft">Added {added}.</p>}
    </FormDialog>
  );
}
