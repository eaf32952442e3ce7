import { type ReactElement, useState } from "react";
import { withCarried } from "../../../commands/carried.ts";
import { withFields } from "../../../commands/command.ts";
import { boxCentre } from "../../../geometry/box.ts";
import { scale } from "../../../geometry/point.ts";
import { type Item, moved, nounOf } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { idsOf } from "../../ids.ts";
import { saveOwnItem } from "../../storage/own-items.ts";
import { notify } from "../../store.ts";
import { NOT_BLANK, TextField } from "../../ui/Field.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { boundsOfAll } from "../free-spot.ts";
import { closeDialog } from "../navigation.ts";

/** The items about [0, 0], each ahead of whatever it carries, and without their table numbers. */
function asCatalogued(plan: Plan, items: Item[]): Item[] {
  const by = scale(boxCentre(boundsOfAll(plan, items)), -1);
  const all = new Set([...items, ...withCarried(plan, idsOf(items))]);
  return [...all].map((item) => withFields(moved(item, { by }), { number: null }));
}

export default function SaveItemDialog({ plan, items }: { plan: Plan; items: Item[] }): ReactElement {
  const [name, setName] = useState(items.length === 1 ? items[0].label || nounOf(items[0]) : "");
  const save = async (): Promise<void> => {
    if (!(await saveOwnItem(name.trim(), asCatalogued(plan, items)))) return;
    closeDialog();
    notify(`Saved ${name.trim()}. It is under Add, in every plan.`);
  };
  return (
    <FormDialog title="Save as my item" action="Save item" onClose={closeDialog} onSubmit={save}>
      <div className="wide">
        <TextField
          label="Item name"
          {...NOT_BLANK}
          maxLength={100}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </div>
    </FormDialog>
  );
}
