import { X } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { indexById } from "../../../plan/plan.ts";
import { matches } from "../../editor/words.ts";
import { Button } from "../../ui/Button.tsx";
import { SearchField } from "../../ui/fields/SearchField.tsx";

export interface Choice {
  id: string;
  name: string;
  /** Tells namesakes apart, and is searched too. */
  detail?: string;
}

interface PickerProps {
  label: string;
  choices: Choice[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** Past these, the rest are reached by searching. */
const MOST = { listed: 40, chips: 12 };

/** Chooses any number from a list of any length. Enter takes the first match. */
export function Picker({ label, choices, chosen, onChange }: PickerProps): ReactElement {
  const [search, setSearch] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const ids = new Set(chosen);
  const byId = indexById(choices);
  const found = search ? choices.filter(({ name, detail = "" }) => matches(`${name} ${detail}`, search)) : choices;
  const unchosen = found.filter(({ id }) => !ids.has(id));
  const drop = (id: string): void => onChange(chosen.filter((other) => other !== id));
  const take = (taken: Choice[]): void => {
    onChange([...chosen, ...taken.map(({ id }) => id)]);
    setSearch("");
    field.current?.focus();
  };
  return (
    <fieldset className="picker wide">
      <legend>{label}</legend>
      {chosen.length > 0 && (
        <ul className="chips" aria-label={`${label}: chosen`}>
          {chosen.slice(0, MOST.chips).map((id) => (
            <li key={id}>
              <button
                type="button"
                aria-label={`Remove ${byId.get(id)?.name ?? id}`}
                onClick={() => {
                  drop(id);
                  field.current?.focus();
                }}
              >
                {byId.get(id)?.name ?? id}
                <X aria-hidden />
              </button>
            </li>
          ))}
          {chosen.length > MOST.chips && <li className="soft">and {chosen.length - MOST.chips} more</li>}
        </ul>
      )}
      <div className="row">
        <SearchField
          ref={field}
          label={`Search ${label.toLowerCase()}`}
          value={search}
          onChange={setSearch}
          onEnter={() => search && take(unchosen.slice(0, 1))}
        />
        {search && unchosen.length > 1 && <Button onClick={() => take(unchosen)}>Add all {unchosen.length}</Button>}
      </div>
      <div className="picker-list">
        {found.slice(0, MOST.listed).map(({ id, name, detail }) => (
          <label key={id} className="check">
            <input
              type="checkbox"
              checked={ids.has(id)}
              onChange={() => (ids.has(id) ? drop(id) : onChange([...chosen, id]))}
            />
            {name}
            {detail && <span className="soft">{detail}</span>}
          </label>
        ))}
        {found.length > MOST.listed && <p className="soft">Search to find the other {found.length - MOST.listed}.</p>}
        {found.length === 0 && <p className="soft">{search ? "Nothing matches." : "There are none in this plan."}</p>}
      </div>
    </fieldset>
  );
}
