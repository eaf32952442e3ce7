import { LoaderCircle, Play } from "lucide-react";
import type { ReactElement } from "react";
import { create } from "zustand";
import { runTask, TASKS, type Task } from "../../agent/tasks.ts";
import { clearedToStage } from "../review/propose.ts";
import { notify, useApp, warn, whenPlanOpens, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import "./console.css";
import { type Brief, BriefDialog } from "./BriefDialog.tsx";

const useRunning = create<{ running?: { task: Task; stop: AbortController }; brief?: Brief }>(() => ({}));

whenPlanOpens(() => {
  useRunning.getState().running?.stop.abort();
  useRunning.setState({ brief: undefined });
});

async function start(task: Task): Promise<void> {
  // A proposal that still stands is added to, but a stale one would be replaced.
  if (task.stages && workspace.state.proposal?.stale && !(await clearedToStage(false))) return;
  const stop = new AbortController();
  const { proposal } = workspace.state;
  useRunning.setState({ running: { task, stop } });
  try {
    const { runTool } = await import("./live-tools.ts");
    const result = await runTask(task, (tool, input) => runTool(tool, input, "task", stop.signal));
    if (stop.signal.aborted) return;
    // A summary goes on to tell an agent what to call next.
    const [outcome] = result.summary.split(/(?<=\.) /);
    if (!result.ok) warn(outcome);
    else if (result.text) useRunning.setState({ brief: { title: task.title, text: String(result.text) } });
    else if (workspace.state.proposal?.lines === proposal?.lines) notify(outcome);
  } catch (error) {
    if (!stop.signal.aborted) warn(`${task.title} did not finish. ${(error as Error).message}`);
  } finally {
    useRunning.setState({ running: undefined });
  }
}

export function Tasks(): ReactElement {
  const { running, brief } = useRunning();
  const hasGuests = useApp(({ plan }) => Boolean(plan.guests?.length));
  return (
    <section className="tasks" aria-label="One-click tasks">
      <div className="row">
        {TASKS.filter(({ needsGuests }) => hasGuests || !needsGuests).map((task) =>
          running?.task === task ? (
            <Button
              key={task.title}
              icon={LoaderCircle}
              className="working"
              onClick={({ detail }) => detail < 2 && running.stop.abort()}
            >
              Stop
            </Button>
          ) : (
            <Button
              key={task.title}
              icon={Play}
              aria-disabled={Boolean(running)}
              onClick={() => running || start(task)}
            >
              {task.title}
            </Button>
          ),
        )}
      </div>
      <p className="soft">A task runs fixed steps with an agent's tools. No language model takes part.</p>
      {brief && <BriefDialog {...brief} onClose={() => useRunning.setState({ brief: undefined })} />}
    </section>
  );
}
