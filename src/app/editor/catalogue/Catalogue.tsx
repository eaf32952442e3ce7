import { SearchX, Trash2, WandSparkles } from "lucide-react";
import { type MouseEvent, type ReactElement, useRef, useState } from "react";
import { copiesOf } from "../../../commands/copy.ts";
import type { Units } from "../../../geometry/length.ts";
import { setTool, type Tool, useTool, viewCentre } from "../../canvas/tool.ts";
import { showLayOut } from "../../generate/open.ts";
import { removeOwnItem, saveOwnItem, useOwnItems } from "../../storage/own-items.ts";
import { notify, useApp } from "../../store.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { SearchField } from "../../ui/fields/SearchField.tsx";
import { create } from "../actions.ts";
import { shiftToFreeSpot } from "../free-spot.ts";
import { goTo, useArrival } from "../navigation.ts";
import { matches } from "../words.ts";
import { BUILDING } from "./building.ts";
import "./catalogue.css";
import { detailOf, type Entry, type Section } from "./entry.ts";
import { FURNITURE } from "./furniture.ts";
import { Preview } from "./Preview.tsx";

/** With no pointer to say where, a thing goes on free floor near the middle of the view. */
function addNearby({ name, items }: Entry): boolean {
  const by = shiftToFreeSpot(useApp.getState().plan, items, viewCentre());
  return create({ type: "paste", items, by }, `Add ${name}`);
}

const toolFor = ({ name, items, draw }: Entry): Tool =>
  draw ? { type: "draw", what: draw } : { type: "place", name, items: (plan) => copiesOf(plan, items, [[0, 0]]) };

const isInHand = (entry: Entry, tool: Tool): boolean =>
  tool.type === "draw" ? tool.what === entry.draw : tool.type === "place" && tool.name === entry.name;

function found(sections: Section[], search: string, units: Units): Section[] {
  const fits = (entry: Entry): boolean =>
    matches(`${entry.name} ${entry.also ?? ""} ${detailOf(entry, units)}`, search);
  return sections
    .map(({ name, entries }) => ({ name, entries: entries.filter(fits) }))
    .filter(({ entries }) => entries.length > 0);
}

/** A room with no door needs those first. */
function inOrderOfNeed(): Section[] {
  const [doors, ...rest] = BUILDING;
  const hasDoors = useApp.getState().plan.items.some(({ type }) => type === "door");
  return hasDoors ? [...FURNITURE, ...BUILDING] : [doors, ...FURNITURE, ...rest];
}

export default function Catalogue(): ReactElement {
  const [search, setSearch] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const units = useApp((state) => state.plan.units ?? "metric");
  const own = useOwnItems((state) => state.items).map(({ id, name, items }) => ({ name, items, ownId: id }));
  // Settled once, so that the list does not shift under the pointer as the first door goes in.
  const [stock] = useState(inOrderOfNeed);
  const sections = found([{ name: "My items", entries: own }, ...stock], search, units);

  useArrival("search", () => {
    field.current?.focus();
    field.current?.select();
  });
  const addBest = (): void => {
    const entries = sections.flatMap((section) => section.entries);
    const best = entries.find(({ name }) => matches(name, search)) ?? entries[0];
    if (best && search.trim() && addNearby(best)) goTo("objects");
  };

  return (
    <>
      <SearchField ref={field} label="Find something to add" value={search} onChange={setSearch} onEnter={addBest} />
      <div className="catalogue">
        {!search && (
          <Button icon={WandSparkles} className="catalogue-lay-out" onClick={() => showLayOut("fill")}>
            Lay out a whole room
          </Button>
        )}
        {sections.map(({ name, entries }) => (
          <section key={name}>
            <h2 className="caption">{name}</h2>
            <ul>
              {entries.map((entry) => (
                <EntryRow key={entry.ownId ?? entry.name} entry={entry} units={units} />
              ))}
            </ul>
          </section>
        ))}
        {sections.length === 0 && (
          <EmptyState icon={SearchX} title="Nothing by that name">
            Add a rectangle, circle or custom shape, give it a size, and save it as your own item.
          </EmptyState>
        )}
      </div>
    </>
  );
}

function EntryRow({ entry, units }: { entry: Entry; units: Units }): ReactElement {
  const { name, items, ownId } = entry;
  const inHand = useTool(({ tool }) => isInHand(entry, tool));
  const press = (event: MouseEvent): void => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) addNearby(entry);
    else setTool(inHand ? { type: "select" } : toolFor(entry));
  };
  const forget = async (id: string): Promise<void> => {
    if (!(await removeOwnItem(id))) return;
    notify(`Removed ${name} from your items.`, { label: "Undo", run: () => saveOwnItem(name, items) });
  };
  return (
    <li>
      <button type="button" className="entry" aria-pressed={inHand} onClick={press}>
        <Preview items={items} />
        <span>
          {name} <small className="soft">{detailOf(entry, units)}</small>
        </span>
      </button>
      {ownId && <IconButton icon={Trash2} label={`Remove ${name} from my items`} onClick={() => forget(ownId)} />}
    </li>
  );
}
