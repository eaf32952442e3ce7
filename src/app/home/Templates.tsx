import type { ReactElement } from "react";
import { loadPlan } from "../../plan/parse.ts";
import { roomAlone } from "../../plan/plan.ts";
import { Thumbnail } from "../canvas/Thumbnail.tsx";
import { openNewPlan } from "../storage/open-plan.ts";
import { Button } from "../ui/Button.tsx";
import { summaryOf } from "./summary.ts";

const TEMPLATES = Object.values(import.meta.glob("../../../layouts/*.json", { eager: true, import: "default" }))
  .map(loadPlan)
  .sort((a, b) => a.name.localeCompare(b.name));

export function Templates(): ReactElement {
  return (
    <section className="stack" aria-labelledby="templates">
      <h2 id="templates">Start from a template</h2>
      <ul className="plan-cards plan-cards-small">
        {TEMPLATES.map((plan) => (
          <li key={plan.name} className="plan-card">
            <Thumbnail plan={plan} />
            <div className="plan-card-text">
              <button type="button" className="plan-card-name" onClick={() => openNewPlan(plan)}>
                {plan.name}
              </button>
              <p className="soft">{summaryOf(plan)}</p>
              {plan.guests && (
                <Button
                  className="plan-card-choice"
                  aria-label={`Room only: ${plan.name}`}
                  onClick={() => openNewPlan(roomAlone(plan))}
                >
                  Room only
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
