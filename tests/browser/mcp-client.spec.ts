import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { test as base, chromium, expect, type Page } from "@playwright/test";
import { MCP_CLIENT_CONFIG } from "../../src/app/console/client-config.ts";
import { launchOptions } from "../support/chromium.ts";
import type { callTool } from "./agent.ts";
import { button } from "./plans.ts";

const SERVER = "node_modules/.bin/chrome-devtools-mcp";
const [, serverPackage, ...serverFlags] = MCP_CLIENT_CONFIG.mcpServers.floorproof.args;

interface Session {
  /** The person's hands, on the tab that the client opened. */
  page: Page;
  /** What the server offers the client, and what the page offers through it. */
  serverTools: string[];
  pageTools(): Promise<string>;
  call(name: string, input?: object): ReturnType<typeof callTool>;
}

/** The configuration that the app hands out, with the server starting its own browser as it does for a user. */
const test = base.extend<{ session: Session }>({
  async session({ baseURL }, use, testInfo) {
    const { executablePath, args } = launchOptions();
    const profile = testInfo.outputPath("profile");
    const forTest = [...args.slice(1), "--no-sandbox", "--remote-debugging-port=0"].map((arg) => `--chromeArg=${arg}`);
    const client = new Client({ name: "floorproof-test", version: "1" });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [
          SERVER,
          ...serverFlags,
          ...forTest,
          "--headless",
          "--viewport=1440x900",
          `--executablePath=${executablePath}`,
          `--userDataDir=${profile}`,
        ],
        env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" },
        stderr: "ignore",
      }),
    );
    async function ask(name: string, input: object): Promise<string> {
      const { content, isError } = await client.callTool({ name, arguments: { pageId: 1, ...input } });
      const text = content.map((part) => part.text).join("\n");
      expect(isError, text).toBeFalsy();
      return text;
    }
    try {
      await ask("navigate_page", { url: baseURL });
      const [port] = (await readFile(join(profile, "DevToolsActivePort"), "utf8")).split("\n");
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const pageTools = () => ask("list_webmcp_tools", {});
      await expect.poll(pageTools).toContain("get_brief");
      await use({
        page: browser
          .contexts()[0]
          .pages()
          .find((page) => page.url() === baseURL),
        serverTools: (await client.listTools()).tools.map(({ name }) => name),
        pageTools,
        async call(toolName, input = {}) {
          const text = await ask("execute_webmcp_tool", { toolName, input: JSON.stringify(input) });
          const { output } = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
          return typeof output === "string" ? JSON.parse(output) : output;
        },
      });
      await browser.close();
    } finally {
      await client.close();
    }
  },
});

test.setTimeout(120_000);

test("an MCP client repairs the clinic round a lock, and has no means to approve", async ({ session }) => {
  const { page, call, serverTools } = session;
  const { devDependencies } = JSON.parse(await readFile("package.json", "utf8"));
  expect(serverPackage).toBe(`chrome-devtools-mcp@${devDependencies["chrome-devtools-mcp"]}`);
  expect(serverTools.filter((name) => /click|fill|press|type|drag|evaluate/.test(name))).toEqual([]);

  const { verdict, revision } = await call("run_route_audit");
  expect(verdict).toBe("fail");
  const first = await call("stage_layout_patch", { baseRevision: revision });
  await button(page, "Lock Reception desk").click();
  const stale = await call("apply_layout_patch", { proposalHash: first.proposalHash });
  expect(stale).toMatchObject({ code: "STATE_CHANGED", summary: expect.stringContaining("Reception desk is locked") });

  const { proposalHash, changes } = await call("stage_layout_patch", { baseRevision: stale.revision });
  expect(changes.join()).not.toContain("Reception desk moves");
  expect(await call("apply_layout_patch", { proposalHash })).toMatchObject({ code: "NOT_APPROVED" });
  await button(page, "Approve").click();
  const { receiptHash } = await call("apply_layout_patch", { proposalHash });
  expect(await call("verify_layout")).toMatchObject({ verdict: "pass", receiptHash });
  await expect(page.getByRole("button", { name: /^Verdict/ })).toHaveText("Passed");
});

test("an MCP client takes a gala's late changes through one review", async ({ session }) => {
  const { page, call, pageTools } = session;
  await page.getByLabel("Open plan").setInputFiles("layouts/gala.json");
  await expect.poll(async () => (await call("get_layout_state")).name).toBe("Gala dinner for 120");
  const { revision: baseRevision } = await call("find_guests", { filter: { name: "Judith" } });

  const apartFrom = (other) => ({
    baseRevision,
    changes: [
      { type: "pin", ids: ["Rose"] },
      { type: "add-rules", rules: [{ type: "apart", guests: ["Judith", other] }] },
    ],
  });
  const { candidates } = await call("stage_guest_changes", apartFrom("Yusuf"));
  expect(await call("stage_guest_changes", apartFrom(candidates[0].id))).toMatchObject({ verdict: "fail" });
  await expect.poll(pageTools).toContain("revise_proposal");
  await call("generate_layout", { baseRevision, addSeats: { seats: "10" } });
  const { proposalHash, verdict } = await call("solve_seating", { baseRevision });
  expect(verdict).toBe("pass");

  await expect(page.getByRole("list", { name: "Changes" })).toContainText("Table 13 is added");
  await button(page, "Approve").click();
  expect(await call("apply_layout_patch", { proposalHash })).toMatchObject({ verdict: "pass" });
  await expect.poll(pageTools).not.toContain("revise_proposal");
  expect((await call("find_guests", { filter: { seated: false } })).guests).toEqual([]);
  const { guests } = await call("find_guests", { filter: { name: "Rose" } });
  expect(guests).toEqual([expect.objectContaining({ table: "Table 4", pinned: true })]);
  expect(guests[0]).not.toHaveProperty("wheelchair");
  expect((await call("get_brief", { brief: "caterer" })).lines[0]).toMatch(/^In all: 120 guests.*2 wheelchair/);
});
