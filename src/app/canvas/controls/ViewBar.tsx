import { Maximize, Minus, Plus, Route } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../../ui/Button.tsx";
import { fitPlan, zoomIn, zoomOut } from "../camera.ts";
import { useTool } from "../tool.ts";

export function ViewBar(): ReactElement {
  const showsRoutes = useTool((state) => state.showsRoutes);
  return (
    <div className="canvas-bar canvas-view" role="toolbar" aria-label="View">
      <IconButton
        icon={Route}
        label="Show wheelchair routes"
        aria-pressed={showsRoutes}
        onClick={() => useTool.setState({ showsRoutes: !showsRoutes })}
      />
      <hr />
      <IconButton icon={Minus} label="Zoom out" onClick={zoomOut} />
      <IconButton icon={Plus} label="Zoom in" onClick={zoomIn} />
      <IconButton icon={Maximize} label="Fit the whole plan" onClick={fitPlan} />
    </div>
  );
}
