/// <reference types="webmcp-types" />
import { callTool } from "../agent/calls.ts";
import { jsonSchemaOf } from "../agent/schema.ts";
import type { Tool, ToolResult, Via } from "../agent/tool.ts";
import { same } from "../plan/patch.ts";
import { showPresence } from "./activity/presence.ts";
import { screenNow, useOffered } from "./console/attention.ts";
import { workspace } from "./store.ts";

/** The person's own calls that are on their way through the browser, which does not say who is calling. */
export const ownCalls = new Set<{ name: string; input: unknown; via: Via }>();

async function execute({ name, title }: Tool, input: unknown, signal?: AbortSignal): Promise<ToolResult> {
  const caller = { signal, screen: screenNow() };
  const own = [...ownCalls].find((call) => call.name === name && same(call.input, input));
  if (own) {
    ownCalls.delete(own);
    return callTool(workspace, name, input, { ...caller, via: own.via });
  }
  let leave = showPresence(title, input);
  const onRead = (withIds: unknown): void => {
    leave = showPresence(title, withIds);
  };
  const earlier = workspace.state.proposal?.parts.at(-1);
  const result = await callTool(workspace, name, input, { ...caller, onRead });
  const part = workspace.state.proposal?.parts.at(-1);
  leave(part === earlier ? undefined : part?.patch.map(({ id }) => id));
  return result;
}

interface Registration {
  withdrawal: AbortController;
  /** How many of its calls are unanswered. */
  calls: number;
}

const registered = new Map<Tool, Registration>();

function register(tool: Tool): void {
  const { name, title, description, schema, effect } = tool;
  const registration = { withdrawal: new AbortController(), calls: 0 };
  registered.set(tool, registration);
  const { signal } = registration.withdrawal;
  const listing = document.modelContext?.registerTool(
    {
      name,
      title,
      description,
      inputSchema: jsonSchemaOf(schema),
      annotations: {
        readOnlyHint: effect === "reads",
        consequentialHint: effect === "commits",
        // Any result may quote a label or a name that someone typed.
        untrustedContentHint: true,
      },
      async execute(input: unknown, options) {
        registration.calls++;
        const result = await execute(tool, input, options?.signal);
        // Only once the browser has the result.
        setTimeout(() => {
          registration.calls--;
          keepInStep();
        });
        return result;
      },
    },
    { signal },
  );
  // A shortcut that is withdrawn at once rejects its own registration.
  listing?.catch((error) => signal.aborted || reportError(error));
}

/** Some builds of Chromium fail a call whose tool is withdrawn, so a shortcut stays until its calls are answered. */
function keepInStep(): void {
  const { tools } = useOffered.getState();
  for (const [tool, { withdrawal, calls }] of registered) {
    if (calls > 0 || tools.includes(tool)) continue;
    withdrawal.abort();
    registered.delete(tool);
  }
  for (const tool of tools) if (!registered.has(tool)) register(tool);
}

export function registerTools(): void {
  keepInStep();
  useOffered.subscribe(keepInStep);
}
