import { Lock, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { nameOf } from "../../plan/item.ts";
import { select, useApp } from "../store.ts";
import { Notice } from "../ui/Notice.tsx";
import { revealItems } from "./actions.ts";

/** Why a repair could do no more, and what would help. */
export function Obstacles({ title, blockedBy }: { title: string; blockedBy: string[] }): ReactElement {
  const plan = useApp((state) => state.plan);
  const ids = new Set(blockedBy);
  const locked = plan.items.filter(({ id }) => ids.has(id));
  const show = (id: string): void => {
    select([id]);
    revealItems([id], plan);
  };
  return (
    <Notice tone="review" icon={TriangleAlert} title={title}>
      {locked.length === 0 ? (
        <p>Moving furniture was not enough. Take something out, or check the doors and the seating.</p>
      ) : (
        <>
          <p>
            {locked.length === 1 ? "This lock is in the way. Lift it" : "These locks are in the way. Lift one"}, and try
            again.
          </p>
          <ul className="obstacles">
            {locked.map((item) => (
              <li key={item.id}>
                <button type="button" onClick={() => show(item.id)}>
                  <Lock aria-hidden />
                  {nameOf(item)}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </Notice>
  );
}
