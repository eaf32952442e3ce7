import { Accessibility, DoorOpen, Footprints, type LucideIcon, Maximize, Minus, Plus, Route } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { IconButton } from "../../ui/Button.tsx";
import { fitPlan, zoomIn, zoomOut } from "../camera.ts";
import { type OverlayName, useLenses } from "../lenses.ts";
import { useTool } from "../tool.ts";

const Legend = lazy(() => import("../../checks/Legend.tsx"));

const OVERLAYS: { name: OverlayName; icon: LucideIcon; label: string }[] = [
  { name: "wheelchair", icon: Accessibility, label: "Show where a wheelchair can get to" },
  { name: "aisles", icon: Footprints, label: "Show the aisle network" },
  { name: "exits", icon: DoorOpen, label: "Show the distance to an exit" },
];

export function ViewBar(): ReactElement {
  const showsRoutes = useTool((state) => state.showsRoutes);
  const overlay = useLenses((state) => state.overlay);
  const toggleRoutes = (): void => {
    useTool.setState({ showsRoutes: overlay !== undefined || !showsRoutes });
    useLenses.setState({ overlay: undefined });
  };
  return (
    <>
      <Suspense>{overlay && <Legend name={overlay} />}</Suspense>
      <div className="canvas-bar canvas-view" role="toolbar" aria-label="View">
        <IconButton
          icon={Route}
          label="Show wheelchair routes"
          aria-pressed={showsRoutes && !overlay}
          onClick={toggleRoutes}
        />
        {OVERLAYS.map(({ name, ...look }) => (
          <IconButton
            key={name}
            {...look}
            aria-pressed={overlay === name}
            onClick={() => useLenses.setState({ overlay: overlay === name ? undefined : name })}
          />
        ))}
        <hr />
        <IconButton icon={Minus} label="Zoom out" onClick={zoomOut} />
        <IconButton icon={Plus} label="Zoom in" onClick={zoomIn} />
        <IconButton icon={Maximize} label="Fit the whole plan" onClick={fitPlan} />
      </div>
    </>
  );
}
