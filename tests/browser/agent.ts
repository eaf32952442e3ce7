import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

/** Calls a tool through the browser's own WebMCP, as an agent in that browser would. */
export async function callTool(page: Page, name: string, input: object = {}) {
  await expect.poll(async () => (await page.webmcp.tools()).map((tool) => tool.name)).toContain(name);
  return page.webmcp.callTool(name, input);
}

/** Stages changes, or with none a repair, against the plan as it stands. */
export async function stage(page: Page, changes?: object[]) {
  const { revision } = await callTool(page, "get_layout_state");
  return callTool(page, "stage_layout_patch", { baseRevision: revision, ...(changes && { changes }) });
}
