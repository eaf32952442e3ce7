/// <reference types="webmcp-types" />
import { useEffect, useState } from "react";
import { callTool } from "../../agent/calls.ts";
import { jsonSchemaOf } from "../../agent/schema.ts";
import type { ToolResult, Via } from "../../agent/tool.ts";
import { workspace } from "../store.ts";
import { ownCalls } from "../webmcp.ts";
import { screenNow, useOffered } from "./attention.ts";

export interface LiveTool {
  name: string;
  description: string;
  inputSchema: { properties?: Record<string, { description?: string }>; required?: string[] };
}

/** What the browser offers to agents at this moment, or without WebMCP what it would. */
async function liveTools(): Promise<LiveTool[]> {
  if (!document.modelContext) {
    return useOffered
      .getState()
      .tools.map(({ name, description, schema }) => ({ name, description, inputSchema: jsonSchemaOf(schema) }));
  }
  return (await document.modelContext.getTools()).map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema: typeof inputSchema === "string" ? JSON.parse(inputSchema) : (inputSchema ?? {}),
  }));
}

export function useLiveTools(): LiveTool[] {
  const [tools, setTools] = useState<LiveTool[]>([]);
  useEffect(() => {
    const list = (): void => void liveTools().then(setTools);
    list();
    document.modelContext?.addEventListener("toolchange", list);
    const unsubscribe = useOffered.subscribe(list);
    return () => {
      unsubscribe();
      document.modelContext?.removeEventListener("toolchange", list);
    };
  }, []);
  return tools;
}

/** Runs a tool for the person, through the browser's own WebMCP if it has that. Rejects if `signal` cancels it there. */
export async function runTool(name: string, input: object, via: Via, signal?: AbortSignal): Promise<ToolResult> {
  const { modelContext } = document;
  const tool = (await modelContext?.getTools())?.find((each) => each.name === name);
  if (!modelContext || !tool) return callTool(workspace, name, input, { signal, via, screen: screenNow() });
  const call = { name, input, via };
  ownCalls.add(call);
  try {
    return JSON.parse(String(await modelContext.executeTool(tool, input, { signal })));
  } finally {
    ownCalls.delete(call);
  }
}
