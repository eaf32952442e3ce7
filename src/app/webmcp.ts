/// <reference types="webmcp-types" />
import { jsonSchemaOf } from "../agent/schema.ts";
import type { Tool, ToolResult, Via } from "../agent/tool.ts";
import { TOOLS } from "../agent/tools.ts";
import { same } from "../plan/patch.ts";
import { showPresence } from "./activity/presence.ts";
import { workspace } from "./store.ts";

export const inputSchemaOf = ({ schema }: Tool): object => jsonSchemaOf(schema);

/** The person's own calls that are on their way through the browser, which does not say who is calling. */
export const ownCalls = new Set<{ name: string; input: unknown; via: Via }>();

async function execute({ name, title }: Tool, input: unknown, signal?: AbortSignal): Promise<ToolResult> {
  const { callTool } = await import("../agent/calls.ts");
  const own = [...ownCalls].find((call) => call.name === name && same(call.input, input));
  if (own) {
    ownCalls.delete(own);
    return callTool(workspace, name, input, { signal, via: own.via });
  }
  const leave = showPresence(title, input);
  const earlier = workspace.state.proposal?.parts.at(-1);
  const result = await callTool(workspace, name, input, { signal });
  const part = workspace.state.proposal?.parts.at(-1);
  leave(part === earlier ? undefined : part?.patch.map(({ id }) => id));
  return result;
}

/** Some clients look for tools only as the page loads. So they are listed at once, and a call waits for `opened`. */
export function registerTools(opened: Promise<void>): void {
  for (const tool of TOOLS) {
    const { name, title, description, effect } = tool;
    document.modelContext?.registerTool({
      name,
      title,
      description,
      inputSchema: inputSchemaOf(tool),
      annotations: {
        readOnlyHint: effect === "reads",
        consequentialHint: effect === "commits",
        // Any result may quote a label or a name that someone typed.
        untrustedContentHint: true,
      },
      execute: (input: unknown, options) => opened.then(() => execute(tool, input, options?.signal)),
    });
  }
}
