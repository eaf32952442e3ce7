import { Bot, Download, History, Plug, SquareTerminal, User } from "lucide-react";
import { memo, type ReactElement, useState } from "react";
import { create } from "zustand";
import type { Entry } from "../../workspace/activity.ts";
import { Tasks } from "../console/Tasks.tsx";
import { showAgentDialog } from "../panels.ts";
import { unbroken } from "../review/labels.ts";
import { useApp, workspace } from "../store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { EmptyState } from "../ui/EmptyState.tsx";
import { CheckField } from "../ui/Field.tsx";
import "./activity.css";

const AT_A_TIME = 50;

/** Outlasts the panel, which comes and goes with its tab. */
const useAdvanced = create<boolean>(() => false);

function exportActivity(): void {
  const { plan, activity } = workspace.state;
  const entries = activity.map((entry) => ({ ...entry, at: new Date(entry.at).toISOString() }));
  const file = { format: "floorproof-activity", version: 1, plan: plan.name, entries };
  download(`${plan.name || "Plan"} activity.json`, JSON.stringify(file, undefined, 2));
}

export default function ActivityPanel(): ReactElement {
  const activity = useApp((state) => state.activity);
  const sharesNeeds = useApp((state) => state.sharesNeeds);
  const advanced = useAdvanced();
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <div className="review-body stack">
        <Tasks />
        <CheckField
          label="Agents may see diets and needs by name"
          checked={sharesNeeds}
          onChange={() => workspace.shareNeeds(!sharesNeeds)}
        />
        {advanced && (
          <Button icon={SquareTerminal} className="console-button" onClick={() => showAgentDialog("console")}>
            Console
          </Button>
        )}
        {activity.length === 0 ? (
          <EmptyState icon={History} title="Nothing has happened yet">
            Your edits, and all that an agent does, are listed here.
          </EmptyState>
        ) : (
          <div>
            <div className="feed-head">
              <h2 className="caption">Newest first</h2>
              <IconButton icon={Download} label="Export activity" onClick={exportActivity} />
            </div>
            <ol className="feed" aria-label="Activity">
              {activity
                .slice(-shown)
                .reverse()
                .map((entry) => (
                  <EntryRow key={entry.id} entry={entry} advanced={advanced} />
                ))}
            </ol>
            {shown < activity.length && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show earlier</Button>}
          </div>
        )}
      </div>
      <div className="activity-foot">
        <CheckField label="Advanced" checked={advanced} onChange={() => useAdvanced.setState(!advanced, true)} />
        <Button icon={Plug} onClick={() => showAgentDialog("connect")}>
          Connect an agent
        </Button>
      </div>
    </>
  );
}

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const VIA = { console: "You, in the console", task: "You, with a task" };

const EntryRow = memo(function EntryRow({ entry, advanced }: { entry: Entry; advanced: boolean }): ReactElement {
  const { by, text, call } = entry;
  const at = new Date(entry.at);
  const isToday = at.toDateString() === new Date().toDateString();
  return (
    <li className="remark" data-tone={by === "agent" ? "proposed" : "advice"}>
      {by === "agent" ? <Bot aria-hidden /> : <User aria-hidden />}
      <div>
        <p className="feed-who">
          <strong>{by === "agent" ? "Agent" : call?.via ? VIA[call.via] : "You"}</strong>{" "}
          <time dateTime={at.toISOString()}>{(isToday ? TIME : DAY_AND_TIME).format(at)}</time>
        </p>
        <p>{unbroken(text)}</p>
        {advanced && call && (
          <details className="details">
            <summary>
              {call.tool} · {call.milliseconds} ms
            </summary>
            <dl>
              <dt>Arguments</dt>
              <dd>{JSON.stringify(call.input, undefined, 1)}</dd>
              {call.coerced && (
                <>
                  <dt>Read as</dt>
                  <dd>{call.coerced.join("\n")}</dd>
                </>
              )}
              <dt>Result</dt>
              <dd>{JSON.stringify(call.result, undefined, 1)}</dd>
            </dl>
          </details>
        )}
      </div>
    </li>
  );
});
