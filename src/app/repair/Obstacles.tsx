import { Crosshair, Lock, LockOpen, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Remedy } from "../../arrange/remedies.ts";
import { listed } from "../../audit/words.ts";
import { type Item, nameOf } from "../../plan/item.ts";
import type { Obstacles as Found } from "../../workspace/offer.ts";
import { revealItems } from "../review/actions.ts";
import { edit, select, useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { fixAfresh } from "./actions.ts";
import "./repair.css";

/** An overcrowded hall may have hundreds of items to name. */
const MOST_NAMED = 6;

/** Why a repair could do no more, and what would help. */
export default function Obstacles({ title, blockedBy = [], remedies = [] }: Found & { title: string }): ReactElement {
  const plan = useApp((state) => state.plan);
  const among = (ids: string[]): Item[] => plan.items.filter(({ id }) => ids.includes(id));
  const untried = remedies.some(({ kind }) => kind === "unlock") ? [] : among(blockedBy);
  return (
    <Notice tone="review" icon={TriangleAlert} title={title}>
      <ul className="remedies" aria-label="What would help">
        {remedies.map((remedy) => (
          <li key={`${remedy.kind} ${remedy.items}`}>
            <p>{remedy.message}</p>
            <ItemLinks items={among(remedy.items)} />
            {remedy.kind === "unlock" && <Unlock remedy={remedy} items={among(remedy.items)} />}
          </li>
        ))}
        {untried.length > 0 && (
          <li>
            <p>Locked and in the way, though unlocking was not found to be enough:</p>
            <ItemLinks items={untried} />
          </li>
        )}
        {remedies.length + untried.length === 0 && (
          <li>Moving furniture was not enough. Check the walls and the doors.</li>
        )}
      </ul>
    </Notice>
  );
}

function show(id: string): void {
  select([id]);
  revealItems([id], workspace.state.plan);
}

function ItemLinks({ items }: { items: Item[] }): ReactElement {
  return (
    <div className="remedy-items">
      {items.slice(0, MOST_NAMED).map((item) => (
        <button key={item.id} type="button" onClick={() => show(item.id)}>
          {item.locked ? <Lock aria-hidden /> : <Crosshair aria-hidden />}
          {nameOf(item)}
        </button>
      ))}
    </div>
  );
}

function Unlock({ remedy, items }: { remedy: Remedy; items: Item[] }): ReactElement {
  const label = `Unlock ${listed(items.map(nameOf))}`;
  const unlockAndFix = (): void => {
    if (edit([{ type: "unlock", ids: remedy.items }], label).ok) fixAfresh();
  };
  return (
    <Button icon={LockOpen} aria-label={`Unlock and fix: ${listed(items.map(nameOf))}`} onClick={unlockAndFix}>
      Unlock and fix
    </Button>
  );
}
