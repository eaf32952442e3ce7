import { WandSparkles } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { BarButton } from "../topbar/BarButton.tsx";
import { LazyDialog } from "../ui/modal.tsx";
import { showLayOut, useLayOut } from "./open.ts";

const LayOutDialog = lazy(() => import("./LayOutDialog.tsx"));

export function LayOutButton(): ReactElement {
  const { tab } = useLayOut();
  return (
    <>
      <BarButton icon={WandSparkles} aria-label="Lay out the room" onClick={() => showLayOut("fill")}>
        Lay out
      </BarButton>
      <LazyDialog>{tab && <LayOutDialog tab={tab} />}</LazyDialog>
    </>
  );
}
