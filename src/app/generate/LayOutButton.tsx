import { WandSparkles } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { IconButton } from "../ui/Button.tsx";
import { showLayOut, useLayOut } from "./open.ts";

const LayOutDialog = lazy(() => import("./LayOutDialog.tsx"));

export function LayOutButton(): ReactElement {
  const { tab } = useLayOut();
  return (
    <>
      <IconButton icon={WandSparkles} label="Lay out the room" onClick={() => showLayOut("fill")} />
      <Suspense>{tab && <LayOutDialog tab={tab} />}</Suspense>
    </>
  );
}
