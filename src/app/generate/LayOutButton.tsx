import { WandSparkles } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { IconButton } from "../ui/Button.tsx";
import { LazyDialog } from "../ui/modal.tsx";
import { showLayOut, useLayOut } from "./open.ts";

const LayOutDialog = lazy(() => import("./LayOutDialog.tsx"));

export function LayOutButton(): ReactElement {
  const { tab } = useLayOut();
  return (
    <>
      <IconButton icon={WandSparkles} label="Lay out the room" onClick={() => showLayOut("fill")} />
      <LazyDialog>{tab && <LayOutDialog tab={tab} />}</LazyDialog>
    </>
  );
}
