import { Armchair, ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { useShowsRota } from "../crew/place.ts";
import { type Side, setSide, usePanels } from "../panels.ts";
import { BarButton } from "./BarButton.tsx";

const SIDES = {
  left: { icon: Armchair, children: "Things and guests" },
  right: { icon: ListChecks, children: "Checks" },
};

/** Chooses the panel where there is room for only one. The rota has no left panel. */
export function PanelSwitch(): ReactElement | undefined {
  const panels = usePanels();
  const sides: Side[] = useShowsRota() ? ["right"] : ["left", "right"];
  if (!panels.takeTurns) return undefined;
  return (
    <div className="topbar-group panel-switch">
      {sides.map((side) => (
        <BarButton
          key={side}
          {...SIDES[side]}
          aria-pressed={panels[side]}
          onClick={() => setSide(side, !panels[side])}
        />
      ))}
    </div>
  );
}
