import type { ReactElement } from "react";
import "./styles/layout.css";
import { TopBar } from "./topbar/TopBar.tsx";

export function App(): ReactElement {
  return (
    <div className="app">
      <TopBar />
      <aside className="side side-left" aria-label="Things and objects">
        {/* LeftPanel */}
      </aside>
      <main className="drawing">{/* PlanCanvas */}</main>
      <aside className="side side-right" aria-label="Checks and details">
        <div className="side-details">{/* Inspector */}</div>
      </aside>
    </div>
  );
}
