import { Check, CircleAlert, Download, LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { downloadPlan, saveNow, useSaveState } from "./autosave.ts";
import "./storage.css";

const STATES = {
  saved: { Icon: Check, text: "Saved" },
  saving: { Icon: LoaderCircle, text: "Saving…" },
  failed: { Icon: CircleAlert, text: "Not saved" },
};

export function SaveStatus(): ReactElement {
  const status = useSaveState((state) => state.status);
  const { Icon, text } = STATES[status];
  return (
    <p className={`save-status save-status-${status}`}>
      <Icon aria-hidden />
      <span>{text}</span>
    </p>
  );
}

/** Stays up for as long as saving fails. */
export function SaveFailure(): ReactElement | undefined {
  const cause = useSaveState((state) => state.cause);
  if (!cause) return undefined;
  return (
    <div className="save-failure" role="alert">
      <CircleAlert aria-hidden />
      <p>
        <strong>Your changes are not being saved.</strong> {cause} Download the plan to keep them.
      </p>
      <Button onClick={saveNow}>Try again</Button>
      <Button icon={Download} onClick={() => downloadPlan(workspace.state.plan)}>
        Download a copy
      </Button>
    </div>
  );
}
