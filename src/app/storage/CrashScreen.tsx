import { Download, LifeBuoy } from "lucide-react";
import { Component, type ReactNode } from "react";
import { showScreen } from "../screen.ts";
import { workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { downloadPlan } from "./autosave.ts";
import "./storage.css";

interface CrashState {
  crash?: string;
}

/** Takes the place of its children if they fail to draw. The workspace lives outside React, so the plan is intact. */
export class CrashScreen extends Component<{ children: ReactNode }, CrashState> {
  override state: CrashState = {};

  static getDerivedStateFromError(error: unknown): CrashState {
    return { crash: String(error) };
  }

  /** A reload would reopen the very plan that may be the cause. */
  #leavePlan(): void {
    showScreen("home");
    this.setState({ crash: undefined });
  }

  override render(): ReactNode {
    if (this.state.crash === undefined) return this.props.children;
    return (
      <main className="crash stack">
        <LifeBuoy aria-hidden />
        <h1>Something went wrong</h1>
        <p>Your plan is still here. Download a copy to be safe, then reload.</p>
        <div className="row">
          <Button variant="primary" icon={Download} onClick={() => downloadPlan(workspace.state.plan)}>
            Download the plan
          </Button>
          <Button onClick={() => location.reload()}>Reload</Button>
          <Button onClick={() => this.#leavePlan()}>All plans</Button>
        </div>
        <details className="soft">
          <summary>Details</summary>
          {this.state.crash}
        </details>
      </main>
    );
  }
}
