import "./no-eval.ts";
import "@fontsource-variable/inter";
import "./styles/tokens.css";
import "./styles/base.css";
import { lazy, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { followMarks } from "./checks/actions.ts";
import { followReview } from "./review/follow.ts";
import { Screens } from "./Screens.tsx";
import { CrashScreen } from "./storage/CrashScreen.tsx";
import { startOffline } from "./storage/offline.ts";
import { SaveFailure } from "./storage/SaveStatus.tsx";
import { startStorage } from "./storage/start.ts";
import { Toasts } from "./ui/Toasts.tsx";
import { startLiveAudit } from "./worker/live-audit.ts";

// Fetched while storage opens, as some clients list a page's tools only once. The first screen does not wait for it.
const tools = document.modelContext && import("./webmcp.ts");
await startStorage();
tools?.then(({ registerTools }) => registerTools());
startLiveAudit();
followReview();
followMarks();
startOffline();

// The app works without its tips, so a failure to fetch them must not bring it down.
const Tips = lazy(() => import("./ui/Tips.tsx").catch(() => ({ default: () => undefined })));

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <SaveFailure />
    <CrashScreen>
      <Screens />
    </CrashScreen>
    <Toasts />
    <Suspense>
      <Tips />
    </Suspense>
  </StrictMode>,
);
