import type { LucideIcon } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useDeferredValue, useRef, useState } from "react";
import { counted } from "../../editor/words.ts";
import { SearchField } from "../../ui/fields/SearchField.tsx";

export interface Option {
  icon: LucideIcon;
  label: string;
  detail: string;
  choose(): void;
}

/** Nobody reads further down than this; they type. */
const MOST_SHOWN = 40;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface PickerProps {
  /** Names the search field. */
  label: string;
  optionsFor(search: string): Option[];
}

/** A search over things to choose from. Enter takes the first, and the arrow keys reach the rest. */
export function Picker({ label, optionsFor }: PickerProps): ReactElement {
  const [search, setSearch] = useState("");
  const options = optionsFor(useDeferredValue(search));
  const picker = useRef<HTMLFieldSetElement>(null);
  const step = (event: KeyboardEvent): void => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const stops = [...(picker.current?.querySelectorAll<HTMLElement>("input, button") ?? [])];
    stops[stops.indexOf(event.target as HTMLElement) + STEPS[event.key]]?.focus();
  };
  return (
    <fieldset ref={picker} className="guest-picker" onKeyDown={step}>
      <SearchField
        autoFocus
        label={label}
        value={search}
        onChange={setSearch}
        onEnter={() => optionsFor(search)[0]?.choose()}
      />
      <ul aria-label="Choices">
        {options.slice(0, MOST_SHOWN).map(({ icon: Icon, label, detail, choose }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the options hold no state, and two may read alike.
          <li key={index}>
            <button type="button" tabIndex={index === 0 ? 0 : -1} onClick={choose}>
              <Icon aria-hidden />
              <span>{label}</span> <span className="soft">{detail}</span>
            </button>
          </li>
        ))}
      </ul>
      <p className="soft" role="status">
        {options.length === 0 && "Nothing matches."}
        {options.length > MOST_SHOWN && `${counted(options.length - MOST_SHOWN, "other")}. Type to find one.`}
      </p>
    </fieldset>
  );
}
