import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { PlanCanvas } from "./canvas/PlanCanvas.tsx";
import { useCrewPlace } from "./crew/place.ts";
import { EditorOverlays } from "./editor/EditorOverlays.tsx";
import { Inspector } from "./editor/inspector/Inspector.tsx";
import { LeftPanel } from "./editor/LeftPanel.tsx";
import { type Side as SideName, usePanels } from "./panels.ts";
import { OverThePlan } from "./review/OverThePlan.tsx";
import { ReviewPanel } from "./review/ReviewPanel.tsx";
import { Prompt } from "./ui/prompt.ts";
import "./styles/layout.css";
import { TopBar } from "./topbar/TopBar.tsx";

const CrewOnFloor = lazy(() => import("./crew/floor/CrewOnFloor.tsx"));
const CrewView = lazy(() => import("./crew/CrewView.tsx"));

export function App(): ReactElement {
  const place = useCrewPlace((crew) => crew.place);
  return (
    <div className="app" data-place={place}>
      <TopBar />
      <Side side="left" label="Things and objects">
        <LeftPanel />
      </Side>
      <main className="drawing">
        <div className="drawing-room" inert={place === "rota"}>
          <PlanCanvas />
          <OverThePlan />
          <Suspense>{place === "floor" && <CrewOnFloor />}</Suspense>
        </div>
        <Suspense>{place === "rota" && <CrewView />}</Suspense>
      </main>
      <Side side="right" label="Checks and details">
        <ReviewPanel inspector={<Inspector />} />
      </Side>
      <EditorOverlays />
      <Prompt />
    </div>
  );
}

/** A folded panel stays mounted, so that it comes back as it was left. */
function Side({ side, label, children }: { side: SideName; label: string; children?: ReactNode }): ReactElement {
  const open = usePanels((panels) => panels[side]);
  return (
    <aside className={`side side-${side}`} aria-label={label} hidden={!open}>
      {children}
    </aside>
  );
}
