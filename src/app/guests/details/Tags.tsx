import { Plus } from "lucide-react";
import { type FormEvent, type ReactElement, useMemo, useRef, useState } from "react";
import type { Guest } from "../../../plan/people.ts";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { NOT_BLANK, TextField } from "../../ui/Field.tsx";
import { updateGuests } from "../actions.ts";
import { tagFacet, tagNames, tagOf } from "../facets.ts";
import { WordsField } from "./WordsField.tsx";

function setTag(guests: Guest[], name: string, value: string | null): void {
  updateGuests(guests, ({ tags }) => {
    const entries = Object.entries({ ...tags, [name]: value }).filter(
      (entry): entry is [string, string] => entry[1] !== null,
    );
    return { tags: entries.length > 0 ? Object.fromEntries(entries) : null };
  });
}

function NewTag({ onAdd }: { onAdd(name: string, value: string): void }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const [name, value] = [...new FormData(event.currentTarget).values()].map((text) => String(text).trim());
    onAdd(name, value);
    setOpen(false);
    toggle.current?.focus();
  };
  return (
    <div className="stack wide">
      <Button ref={toggle} variant="quiet" icon={Plus} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        New tag
      </Button>
      {isOpen && (
        <form className="field-grid" onSubmit={submit}>
          <TextField autoFocus label="Tag" name="tag" placeholder="Company" {...NOT_BLANK} />
          <TextField label="Value" name="value" placeholder="Acme" {...NOT_BLANK} />
          <Button type="submit" className="wide">
            Add tag
          </Button>
        </form>
      )}
    </div>
  );
}

/** A field for each tag that the list uses, and a way to start another. */
export function Tags({ guests }: { guests: Guest[] }): ReactElement {
  const everyone = useApp(({ plan }) => plan.guests);
  const common = useMemo(() => tagNames(everyone ?? []).map((name) => ({ name, facet: tagFacet(name) })), [everyone]);
  const rare = tagNames(guests).filter((name) => !common.some((tag) => tag.name === name));
  const tags = [...common, ...rare.map((name) => ({ name, facet: tagFacet(name) }))];
  // A tag is shown with a capital, so "Side" means the list's "side".
  const spelt = (typed: string): string =>
    tags.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name ?? typed;
  return (
    <>
      {tags.map(({ name, facet }) => (
        <WordsField
          key={name}
          label={facet.label}
          facet={facet}
          values={guests.map((guest) => tagOf(guest, name))}
          onCommit={(value) => setTag(guests, name, value)}
        />
      ))}
      <NewTag onAdd={(name, value) => setTag(guests, spelt(name), value)} />
    </>
  );
}
