import { Accessibility, Lock, LockOpen } from "lucide-react";
import { type MouseEvent, memo, type ReactElement } from "react";
import { type Item, nameOf } from "../../../plan/item.ts";
import { setSide } from "../../panels.ts";
import { Button } from "../../ui/Button.tsx";
import { toggleLock } from "../actions.ts";
import { iconOf } from "../icons.ts";
import { type Choice, choose, useList } from "./list.ts";

export const choiceOf = (event: MouseEvent): Choice =>
  event.shiftKey ? "extend" : event.ctrlKey || event.metaKey ? "toggle" : "select";

interface ObjectRowProps {
  item: Item;
  selected: boolean;
  /** Only the current row is in the tab order; the arrow keys reach the others. */
  current: boolean;
}

export const ObjectRow = memo(function ObjectRow({ item, selected, current }: ObjectRowProps): ReactElement {
  const name = nameOf(item);
  const Icon = iconOf(item);
  const tabIndex = current ? 0 : -1;
  const press = (event: MouseEvent): void => {
    const choice = choiceOf(event);
    choose(item, choice);
    // Where the two panels take turns, a second tap is the way to the details.
    if (selected && choice === "select") setSide("right", true);
  };
  return (
    <div className="object" data-selected={selected} data-locked={Boolean(item.locked)}>
      <button
        type="button"
        className="object-name"
        tabIndex={tabIndex}
        aria-pressed={selected}
        onClick={press}
        onFocus={() => useList.setState({ current: item.id })}
      >
        <Icon aria-hidden />
        <span title={name}>{name}</span>
        {item.type === "table" && item.accessible && <Accessibility role="img" aria-label="wheelchair table" />}
      </button>
      <Button
        variant="quiet"
        className="button-icon object-lock"
        icon={item.locked ? Lock : LockOpen}
        tabIndex={tabIndex}
        aria-label={`${item.locked ? "Unlock" : "Lock"} ${name}`}
        title={item.locked ? "Unlock" : "Lock"}
        onClick={() => toggleLock([item])}
      />
    </div>
  );
});
