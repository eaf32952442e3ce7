import "./no-eval.ts";
import "@fontsource-variable/inter";
import "./styles/tokens.css";
import "./styles/base.css";
import { Tooltip } from "radix-ui";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followMarks } from "./checks/actions.ts";
import { Screens } from "./home/Screens.tsx";
import { followReview } from "./review/follow.ts";
import { CrashScreen } from "./storage/CrashScreen.tsx";
import { startOffline } from "./storage/offline.ts";
import { SaveFailure } from "./storage/SaveStatus.tsx";
import { startStorage } from "./storage/start.ts";
import { Toasts } from "./ui/Toasts.tsx";
import { registerTools } from "./webmcp.ts";
import { startLiveAudit } from "./worker/live-audit.ts";

const opened = startStorage();
registerTools(opened);
await opened;
startLiveAudit();
followReview();
followMarks();
startOffline();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <SaveFailure />
      <CrashScreen>
        <Screens />
      </CrashScreen>
      <Toasts />
    </Tooltip.Provider>
  </StrictMode>,
);
