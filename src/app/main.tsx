import "@fontsource-variable/inter";
import "./styles/tokens.css";
import "./styles/base.css";
import { Tooltip } from "radix-ui";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { Toasts } from "./ui/Toasts.tsx";

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <App />
      <Toasts />
    </Tooltip.Provider>
  </StrictMode>,
);
