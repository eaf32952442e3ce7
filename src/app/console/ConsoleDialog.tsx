import { Play } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import type { ToolResult } from "../../agent/tool.ts";
import { showAgentDialog } from "../panels.ts";
import { workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { SelectField, TextAreaField } from "../ui/Field.tsx";
import "./console.css";
import { type LiveTool, runTool, useLiveTools } from "./live-tools.ts";

/** The required arguments, filled in where the workspace knows them. */
function starterFor({ inputSchema: { required = [] } }: LiveTool): string {
  const { revision, proposal } = workspace.state;
  const known: Record<string, unknown> = { baseRevision: revision, proposalHash: proposal?.hash };
  return JSON.stringify(Object.fromEntries(required.map((name) => [name, known[name] ?? ""])), undefined, 2);
}

export default function ConsoleDialog(): ReactElement {
  const tools = useLiveTools();
  const [name, setName] = useState("get_layout_state");
  const tool = tools.find((each) => each.name === name) ?? tools.at(0);
  return (
    <Dialog title="Tool console" wide onClose={() => showAgentDialog(undefined)}>
      <div className="stack">
        <p className="soft">
          {document.modelContext
            ? "Calls go through this browser's WebMCP, just as an agent's do."
            : "This browser has no WebMCP, so calls go straight to the same tools."}
        </p>
        <SelectField label="Tool" value={tool?.name} onChange={(event) => setName(event.target.value)}>
          {tools.map((each) => (
            <option key={each.name}>{each.name}</option>
          ))}
        </SelectField>
        {tool && <CallForm key={tool.name} tool={tool} />}
      </div>
    </Dialog>
  );
}

function parseArguments(text: string): object {
  const input = JSON.parse(text.trim() || "{}");
  if (typeof input !== "object" || !input || Array.isArray(input)) throw new Error("They must be one JSON object.");
  return input;
}

function CallForm({ tool }: { tool: LiveTool }): ReactElement {
  const [text, setText] = useState(() => starterFor(tool));
  const [outcome, setOutcome] = useState<{ result?: ToolResult; error?: string; stop?: AbortController }>({});
  const { result, error, stop } = outcome;

  async function run(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (stop) return stop.abort();
    const running = new AbortController();
    try {
      const input = parseArguments(text);
      setOutcome({ stop: running });
      setOutcome({ result: await runTool(tool.name, input, "console", running.signal) });
    } catch (cause) {
      setOutcome(
        running.signal.aborted ? {} : { error: `These arguments cannot be sent. ${(cause as Error).message}` },
      );
    }
  }

  return (
    <form className="stack" onSubmit={run}>
      <p>{tool.description}</p>
      <details className="details">
        <summary>Input schema</summary>
        <pre className="code">{JSON.stringify(tool.inputSchema, undefined, 2)}</pre>
      </details>
      <TextAreaField
        label="Arguments, as JSON"
        className="input code"
        rows={5}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        error={error}
        onChange={(event) => setText(event.target.value)}
      />

      <div className="row">
        <Button variant="primary" type="submit" icon={stop ? undefined : Play}>
          {stop ? "Stop" : "Run"}
        </Button>
      </div>
      <output className="stack" aria-label="Result" data-tone={result?.ok ? "pass" : "fail"}>
        {result && (
          <>
            <span>
              <span className="badge">{result.ok ? "Done" : result.code}</span> {result.summary}
            </span>
            <code className="code" aria-live="off">
              {JSON.stringify(result, undefined, 2)}
            </code>
          </>
        )}
      </output>
    </form>
  );
}
