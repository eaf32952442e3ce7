import {
  BookmarkPlus,
  Copy,
  CopyPlus,
  Ellipsis,
  Grid3x3,
  ListOrdered,
  Lock,
  LockOpen,
  RotateCw,
  Scissors,
  Trash2,
} from "lucide-react";
import type { ReactElement } from "react";
import type { Item } from "../../../plan/item.ts";
import { idsOf } from "../../ids.ts";
import { edit } from "../../store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../ui/Menu.tsx";
import { duplicate, remove, toggleSelectionLock, turn } from "../actions.ts";
import { copy, cut } from "../clipboard.ts";
import { hintFor } from "../keyboard/shortcuts.ts";
import { showDialog } from "../navigation.ts";

export function SelectionActions({ items }: { items: Item[] }): ReactElement {
  const locked = items.every((item) => item.locked);
  const tables = items.filter(({ type }) => type === "table");
  return (
    <div className="inspector-actions">
      <IconButton
        icon={locked ? Lock : LockOpen}
        label={locked ? "Unlock" : "Lock"}
        shortcut={hintFor("lock")}
        onClick={toggleSelectionLock}
      />
      <IconButton icon={RotateCw} label="Turn a quarter" shortcut={hintFor("turn")} onClick={() => turn(items, 90)} />
      <IconButton icon={CopyPlus} label="Duplicate" shortcut={hintFor("duplicate")} onClick={() => duplicate(items)} />
      <IconButton icon={Trash2} label="Delete" shortcut={hintFor("remove")} onClick={() => remove(items)} />
      <Menu trigger={<IconButton icon={Ellipsis} label="More actions" />}>
        <MenuItem icon={Grid3x3} shortcut={hintFor("repeat")} onSelect={() => showDialog("repeat")}>
          Repeat in a grid…
        </MenuItem>
        {tables.length > 1 && (
          <MenuItem
            icon={ListOrdered}
            onSelect={() => edit([{ type: "renumber", ids: idsOf(tables) }], "Renumber the selected tables")}
          >
            Renumber these tables
          </MenuItem>
        )}
        <MenuItem icon={BookmarkPlus} onSelect={() => showDialog("save-item")}>
          Save as my item…
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Copy} shortcut={hintFor("copy")} onSelect={() => copy(items)}>
          Copy
        </MenuItem>
        <MenuItem icon={Scissors} shortcut={hintFor("cut")} onSelect={() => cut(items)}>
          Cut
        </MenuItem>
      </Menu>
    </div>
  );
}
