/// <reference types="webmcp-types" />
import { z } from "zod";
import { callTool } from "../agent/calls.ts";
import { TOOLS } from "../agent/tools.ts";
import { whenOpen, workspace } from "./store.ts";

/** Some clients look for tools only as the page loads. So they are listed at once, and a call waits for `opened`. */
export function registerTools(opened: Promise<void>): void {
  for (const { name, title, description, schema, effect } of TOOLS) {
    document.modelContext?.registerTool({
      name,
      title,
      description,
      inputSchema: z.toJSONSchema(schema, { io: "input" }),
      annotations: {
        readOnlyHint: effect === "reads",
        consequentialHint: effect === "commits",
        // Any result may quote a label or a name that someone typed.
        untrustedContentHint: true,
      },
      execute: (input: unknown, options) =>
        opened.then(whenOpen).then(() => callTool(workspace, name, input, options?.signal)),
    });
  }
}
