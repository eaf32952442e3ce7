/// <reference types="webmcp-types" />
import { z } from "zod";
import { callTool } from "../agent/calls.ts";
import { TOOLS } from "../agent/tools.ts";
import { workspace } from "./store.ts";

/** Call it once the plan is open: an agent may use a tool the moment that it is listed. */
export async function registerTools(context: WebMCP.ModelContext): Promise<void> {
  await Promise.all(
    TOOLS.map(({ name, title, description, schema, effect }) =>
      context.registerTool({
        name,
        title,
        description,
        inputSchema: z.toJSONSchema(schema, { io: "input", reused: "ref" }),
        annotations: {
          readOnlyHint: effect === "reads",
          consequentialHint: effect === "commits",
          // Any result may quote a label or a name that someone typed.
          untrustedContentHint: true,
        },
        execute: (input: unknown, options) => callTool(workspace, name, input, options?.signal),
      }),
    ),
  );
}
