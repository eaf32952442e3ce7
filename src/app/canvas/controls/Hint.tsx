import { Ban } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { figuresWith, sceneOf } from "../../../drawing/scene.ts";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/Field.tsx";
import { useDraft } from "../draft.ts";
import { outlineOf } from "../gestures/corners.ts";
import { setTool, useTool } from "../tool.ts";
import { SketchForm } from "./SketchForm.tsx";

const RouteBar = lazy(() => import("../../checks/RouteBar.tsx"));

const CORNERS = "Drag + to add a corner. Double-click a corner to remove it.";

function Plate({ children }: { children: ReactNode }): ReactElement {
  return <div className="canvas-bar canvas-hint">{children}</div>;
}

const done = <Button onClick={() => setTool({ type: "select" })}>Done</Button>;

/** Says what the tool in hand does next, or why the gesture under way will be refused. */
export function Hint(): ReactNode {
  const tool = useTool((state) => state.tool);
  const roomChosen = useTool((state) => state.roomChosen);
  const keepPlacing = useTool((state) => state.keepPlacing);
  const refusal = useDraft(({ preview }) => preview.refusal);
  const roomLocked = useApp(({ plan }) => plan.room.locked);
  const hasCorners = useApp(({ plan, selection }) => {
    const [figure] = selection.length === 1 ? figuresWith(sceneOf(plan), selection) : [];
    return figure !== undefined && !figure.item.locked && outlineOf(figure.item) !== undefined;
  });

  if (refusal) {
    return (
      <Plate>
        <Ban aria-hidden className="canvas-refused" />
        <p>{refusal}</p>
      </Plate>
    );
  }
  if (tool.type === "draw") {
    return (
      <Plate>
        <SketchForm key={tool.what} what={tool.what} />
      </Plate>
    );
  }
  if (tool.type === "place") {
    return (
      <Plate>
        <p>
          <b>{tool.name}.</b> Click or tap where it goes.
        </p>
        <CheckField
          label="Keep placing"
          checked={keepPlacing}
          onChange={(event) => useTool.setState({ keepPlacing: event.target.checked })}
        />
        {done}
      </Plate>
    );
  }
  if (tool.type === "route") {
    return (
      <Suspense>
        <RouteBar tool={tool} />
      </Suspense>
    );
  }
  if (tool.type === "what-if") {
    return (
      <Plate>
        <p>
          <b>What if this door is shut?</b> The plan is not changed. Pick another door to try that one.
        </p>
        {done}
      </Plate>
    );
  }
  if (tool.type === "measure") {
    return (
      <Plate>
        <p>Pick two points, or two things for the gap between them.</p>
        {done}
      </Plate>
    );
  }
  if (roomChosen) {
    return (
      <Plate>
        <p>
          {roomLocked ? "The room is locked. Unlock it to change its shape." : `Drag a corner or a side. ${CORNERS}`}
        </p>
        {done}
      </Plate>
    );
  }
  return (
    tool.type === "select" &&
    hasCorners && (
      <Plate>
        <p>{CORNERS}</p>
      </Plate>
    )
  );
}
