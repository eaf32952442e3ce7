import { Milestone, Scale } from "lucide-react";
import type { ReactElement } from "react";
import { PACKS } from "../../audit/packs.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { showChecksView, useChecksView } from "./navigation.ts";

/** Says what the plan is checked against, and leads to where that is changed. */
export function ChecksBar(): ReactElement {
  const pack = useApp(({ plan }) => plan.pack);
  const journeys = useApp(({ plan }) => plan.journeys?.length);
  const { view } = useChecksView();
  return (
    <div className="checks-bar">
      <Button variant="quiet" icon={Scale} aria-haspopup="dialog" onClick={() => showChecksView("rules")}>
        Rules: {PACKS[pack].title}
      </Button>
      <Button
        variant="quiet"
        icon={Milestone}
        aria-pressed={view === "journeys"}
        onClick={() => showChecksView(view === "journeys" ? undefined : "journeys")}
      >
        Journeys{journeys ? ` (${journeys})` : ""}
      </Button>
    </div>
  );
}
