import { type KeyboardEvent, type ReactElement, useState } from "react";
import { edit, useApp } from "../store.ts";

/** The plan's name, renamed in place: Enter or leaving the field keeps what was typed, and Escape drops it. */
export function PlanName(): ReactElement {
  const name = useApp((state) => state.plan.name);
  const [typed, setTyped] = useState<string>();

  const keep = (): void => {
    if (typed?.trim()) edit([{ type: "settings", name: typed.trim() }], "Rename the plan");
    setTyped(undefined);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Enter") keep();
    if (key === "Escape") setTyped(undefined);
  };
  return (
    <>
      <title>{`${name} · Floorproof`}</title>
      <h1 className="unseen">{name || "Unnamed plan"}</h1>
      <input
        className="plan-name"
        aria-label="Plan name"
        placeholder="Name this plan"
        autoComplete="off"
        spellCheck={false}
        value={typed ?? name}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={keep}
        onKeyDown={onKeyDown}
      />
    </>
  );
}
