import gala from "../../layouts/gala.json" with { type: "json" };
import { jsonSchemaOf } from "../../src/agent/schema.ts";
import { TOOLS } from "../../src/agent/tools.ts";
import { callTool } from "./agent.ts";
import { expectAccessible } from "./axe.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import { button, expectSaved } from "./plans.ts";

const toolsOf = (page) => expect.poll(async () => (await page.webmcp.tools()).map(({ name }) => name));

test("shortcuts follow the person's attention, and one that ends its own offer still answers", async ({ page }) => {
  await page.goto("./");
  await toolsOf(page).toContain("resolve_conflicts");
  await toolsOf(page).not.toContain("revise_proposal");
  for (const { name, inputSchema } of await page.webmcp.tools()) {
    expect(inputSchema).toEqual(jsonSchemaOf(TOOLS.find((tool) => tool.name === name).schema));
  }
  const { revision: baseRevision } = await callTool(page, "get_layout_state");
  expect(await callTool(page, "resolve_conflicts", { baseRevision })).toMatchObject({ verdict: "pass" });
  expect(await callTool(page, "revise_proposal", { baseRevision, withdraw: true })).toMatchObject({ ok: true });
  await toolsOf(page).not.toContain("revise_proposal");

  await choosePlanFile(page, gala);
  await toolsOf(page).not.toContain("resolve_conflicts");
  await toolsOf(page).not.toContain("inspect_selection");
  await page.getByText("Table 4", { exact: true }).first().click();
  const { summary, revision } = await callTool(page, "inspect_selection");
  expect(summary).toContain("selected Table 4, with 5 guests");
  await callTool(page, "seat_at_selected_table", { baseRevision: revision, guests: ["Lily Tran"] });
  await expect(page.getByRole("list", { name: "Changes" })).toContainText("Lily Tran sits at Table 4");

  await callTool(page, "point_at", { items: ["West bar", "9"], caption: "The queue will form between these two" });
  await expect(page.locator(".agent-ring")).toHaveCount(2);
  await expect(page.locator(".agent-marker")).toContainText("The queue will form");
  expect((await callTool(page, "get_layout_state")).selected).toEqual(["table-4"]);
  await page.keyboard.press("Escape");
  await toolsOf(page).not.toContain("seat_at_selected_table");
});

test("the person shares needs for one plan, reads the caterer's brief and seats everyone", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await choosePlanFile(page, gala);
  await expect.poll(async () => (await callTool(page, "get_layout_state")).name).toBe(gala.name);
  const vegans = () => callTool(page, "find_guests", { filter: { needs: "vegan" } });
  expect(await vegans()).toMatchObject({ code: "NOT_ALLOWED" });
  await page.getByRole("tab", { name: "Activity" }).click();
  await page.getByLabel("Agents may see diets and needs by name").check();
  await expectSaved(page);
  await page.reload();
  expect(await vegans()).toMatchObject({ guests: [{ name: "Lily Tran", diet: ["vegan"] }] });

  await page.getByRole("tab", { name: "Activity" }).click();
  await button(page, "Caterer's brief").click();
  await expect(page.getByRole("region", { name: "The brief" })).toContainText("No table yet: 37 guests");
  await expectAccessible(page, "In all:");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 820, height: 1100 });
  await page.keyboard.press("Escape");

  await page.getByRole("region", { name: "One-click tasks" }).getByRole("button", { name: "Seat everyone" }).click();
  await button(page, "Approve").click();
  await expect.poll(async () => (await callTool(page, "find_guests")).summary).toContain(" 0 of them without a table");
});
