import { lazy, type ReactElement, Suspense } from "react";
import { usePresence } from "../activity/presence.ts";
import { usePreview } from "./preview.ts";

const AgentMarker = lazy(() => import("../activity/AgentMarker.tsx"));
const AfterCover = lazy(() => import("./AfterCover.tsx"));

/** What reviewing lays over the canvas. */
export function OverThePlan(): ReactElement {
  const presence = usePresence(({ presence, pointer }) => (presence?.busy ? presence : (pointer ?? presence)));
  const isAfter = usePreview(({ view }) => view === "after");
  return (
    <>
      <Suspense>{isAfter && <AfterCover />}</Suspense>
      <Suspense>{presence && <AgentMarker {...presence} />}</Suspense>
    </>
  );
}
