import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { PLANTED, plantedHall } from "../support/signing.ts";
import { smallHall, withItem } from "../support/small-hall.ts";
import { callTool, stage } from "./agent.ts";
import { expectAccessible } from "./axe.ts";
import { importHall } from "./drawings.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  chooseFromCard,
  downloaded,
  expectSaved,
  jsonFile,
  menuItem,
  openPlan,
  rename,
  saveVersion,
  toast,
} from "./plans.ts";
import { ALL_YES, acceptFault, expectChecks, faults, saved, savedPack, sign, signOffDialog } from "./signing.ts";

const close = (page) => button(page.getByRole("dialog").last(), "Close").click();
const card = (page, title) => page.locator(".receipt-card", { hasText: title });

async function change(page, changes) {
  expect(await stage(page, changes)).toMatchObject({ ok: true });
  await button(page, "Approve").click();
  await button(page, "Apply").click();
  await expect(page.getByRole("tab", { name: "Findings" })).toHaveAttribute("aria-selected", "true");
}

/** The command that `npm run build` last built. */
const floorproof = (...args) => spawnSync(process.execPath, ["dist/cli/floorproof.cjs", ...args], { encoding: "utf8" });

test("from a DXF to a signature, to Verify in another browser and on the command line", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("./");
  await importHall(page);
  const plan = await saved(await menuItem(page, "Download plan"));
  await button(page, "Sign off").click();
  await sign(page);
  const fingerprint = await page.locator(".key-note code").innerText();
  await button(page, "Certificate…").click();
  await expect(page.getByRole("radio", { name: /certificate/i })).toBeChecked();
  await close(page);
  const pack = await savedPack(page);
  const receipt = await saved(button(page, "Download receipt"));

  const inspector = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await inspector.goto("./#verify");
  await inspector.getByLabel("Receipt or pack").setInputFiles(pack);
  await expectChecks(inspector, "Verified", ALL_YES);
  await expect(inspector.getByText("Layout: Passed and signed by Ana Ruiz, Duty manager")).toBeVisible();
  await expect(inspector.getByText(/scale was confirmed against a length of 18/)).toBeVisible();
  await inspector.getByLabel("The venue's fingerprint").fill("0".repeat(32));
  await inspector.keyboard.press("Enter");
  await expectChecks(inspector, "Not verified", ALL_YES.with(1, "No"));
  await inspector.close();

  for (const files of [[pack], [receipt, plan]]) {
    const { status, stdout } = floorproof("verify", ...files, "--key", fingerprint);
    expect([status, stdout.match(/^OK/gm)?.length]).toEqual([0, 5]);
  }
});

test("an agent fills the form in, and neither it nor a script can send it", async ({ page }) => {
  await openPlan(page, smallHall());
  await button(page, "Sign off").click();
  await expectAccessible(page, "The layout passes these checks.");
  const fingerprint = await page.locator(".key-note code").innerText();

  const dropped = callTool(page, "fill_sign_off", { name: "Ana", role: "Manager" }).catch(() => "cancelled");
  await expect(page.getByText("An agent filled this in")).toBeVisible();
  await close(page);
  expect(await dropped).toBe("cancelled");
  await button(page, "Sign off").click();
  await expect(page.getByText("The layout passes these checks.")).toBeVisible();

  const call = callTool(page, "fill_sign_off", { name: "Ana Ruiz", role: "Duty manager", note: "Doors at six" });
  await expect(page.getByText("An agent filled this in")).toBeVisible();
  await expect(page.getByLabel("Role")).toHaveValue("Duty manager");
  // Someone who was typing when the agent called must not sign by their next key.
  await page.keyboard.press("Space");
  await expect(page.getByText("An agent filled this in")).toBeVisible();
  await expect(page.getByRole("tab", { name: "Layout Not signed" })).toBeVisible();
  await page.getByLabel("Role").fill("Events manager");
  await button(page, "Sign the layout").click();
  expect(await call).toMatchObject({ ok: true, outcome: "passed" });
  await expect(page.getByRole("tab", { name: "Layout Passed and signed" })).toBeVisible();

  for (const script of [(form) => form.requestSubmit(), (form) => form.querySelector("[type=submit]").click()]) {
    await page.locator("form[toolname]").evaluate(script);
    await expect(toast(page, "A script tried to send the form")).toBeVisible();
  }
  await expectSaved(page);
  await page.reload();
  await card(page, "Layout").click();
  await expect(page.locator(".key-note code")).toHaveText(fingerprint);
  await button(page, "Open the receipt").click();
  const receipt = await downloaded(button(page, "Download receipt"));
  expect(receipt).toMatchObject({
    hash: (await call).receiptHash,
    body: {
      previousHash: null,
      signOff: { signer: { name: "Ana Ruiz", role: "Events manager" }, note: "Doors at six" },
    },
  });
  expect(receipt.body.signOff.key).toMatch(fingerprint.replaceAll(" ", "").toLowerCase());
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test("a short tape is a finding, whose exception lapses when it is taped shorter", async ({ page }) => {
    await openPlan(page, smallHall());
    const tape = async (width, words) => {
      await button(page, "Walk through").tap();
      const door = page.getByRole("list", { name: "Tightest places" }).getByRole("listitem").first();
      await door.getByLabel("Taped width").fill(width);
      await door.getByLabel("Taped width").press("Enter");
      await expectAccessible(page, words);
      await button(page, "Done").tap();
    };
    await button(page, "Sign off").tap();
    await tape("80 cm", "Too narrow");
    await expect(faults(page)).toContainText(/the tape gave 800.mm, and it needs 815.mm/);
    await page.getByLabel("Name", { exact: true }).fill("Ana Ruiz");
    await page.getByLabel("Role").fill("Duty manager");
    await page.getByLabel("Role").press("Enter");
    await expect(toast(page, "Fix or accept 1 finding first.")).toBeVisible();
    await acceptFault(faults(page), "A steward holds the second leaf open");
    await sign(page);
    await expect(page.getByRole("tab", { name: "Layout Signed with exceptions" })).toBeVisible();
    await expect(signOffDialog(page)).not.toContainText(/passed/i);
    await expectAccessible(page, "with 1 exception");

    await tape("790", "Too narrow");
    await expect(faults(page)).toContainText("The exception has lapsed. Lee Park accepted this at 800 mm");
    await expect(page.getByRole("list", { name: "Changed since" })).toContainText(/790.mm/);
    await close(page);
    await expect(button(page, "Verdict: 1 problem")).toBeVisible();
    await expect(page.getByRole("list", { name: "Findings" })).toContainText("Taped width");
    await expect(card(page, "Layout")).toContainText("Out of date");
    await page.getByRole("button", { name: /^Rules:/ }).tap();
    await expect(page.locator(".rules-verdict")).toHaveAttribute("data-tone", "fail");
  });
});

test("each part is outdated only by what could affect it, and a backup keeps what was signed", async ({ page }) => {
  const plan = smallHall({ guests: [{ id: "rose", name: "Rose Menon", table: "t1" }] });
  await openPlan(page, plan);
  await button(page, "Sign off").click();
  await sign(page, "layout");
  await sign(page, "seating");
  await close(page);
  await rename(page, "Renamed");
  await change(page, [{ type: "move", ids: ["t2"], by: [300, 0] }]);
  await expect(card(page, "Layout")).toContainText("Out of date");
  await expect(card(page, "Seating")).toContainText("Passed and signed");
  await card(page, "Layout").click();
  await expect(page.getByRole("list", { name: "Changed since" })).toHaveText(/^Elm moves 300.mm right\.$/);
  await button(page, "Show on the plan").click();
  await expect(page.getByRole("region", { name: "Comparison" })).toContainText("As signed");
  await button(page, "Undo").click();
  await expect(card(page, "Layout")).toContainText("Passed and signed");

  await button(page, "All plans").click();
  const backup = await downloaded(button(page, "Back up everything"));
  const { receipts } = backup.plans.find(({ name }) => name === "Renamed").snapshot;
  expect(receipts[0].plan).toEqual(plan);
  expect(receipts[1].receipt.body.previousHash).toBe(receipts[0].receipt.hash);

  await button(page, "Verify a receipt").click();
  await page.getByLabel("Receipt or pack").setInputFiles(jsonFile(plan));
  await expect(page.getByRole("status").getByText(/not a Floorproof receipt/)).toBeVisible();
  await page.getByLabel("Receipt or pack").setInputFiles(jsonFile(receipts[1].receipt));
  await page.getByLabel("Plan", { exact: true }).setInputFiles(jsonFile(plan));
  await expectChecks(page, "Verified", ["Yes", "Yes", "Yes", "Yes", "Not checked"]);
  await page.getByLabel("Earlier receipts").setInputFiles(jsonFile(receipts[0].receipt));
  await expect(page.getByText("It follows 1 intact receipt")).toBeVisible();
  await page.getByLabel("Plan", { exact: true }).setInputFiles(jsonFile(withItem(plan, "t1", { x: 5001 })));
  await expectChecks(page, "Not verified", ["Yes", "Yes", "No", "Not checked", "Yes"]);
  await expectAccessible(page, "Not verified");
});

/** Every record in IndexedDB and web storage. */
const everythingStored = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("floorproof"));
    const stores = [...database.objectStoreNames].map((name) =>
      result(database.transaction(name).objectStore(name).getAll()),
    );
    return JSON.stringify([await Promise.all(stores), localStorage, sessionStorage]);
  });

test("neither a shared pack nor a closed event holds anyone, and both verify", async ({ page, context }) => {
  const plan = withItem(plantedHall(), "t1", { x: 2600, y: 4500 });
  await openPlan(page, plan);
  await saveVersion(page, "As Imogen wanted it");
  await button(page, "Sign off").click();
  await sign(page, "seating", "Imogen Thwaite dropped the lawsuit");
  await sign(page, "layout", "Zoë Marsh asked for it");
  const pack = await savedPack(page);
  await expectAccessible(page, "Signed with the key");
  const files = Object.values(unzipSync(readFileSync(pack)));
  expect(files.map((bytes) => strFromU8(bytes)).join()).not.toMatch(PLANTED);
  await close(page);
  await close(page);
  await change(page, [{ type: "move", ids: ["t2"], by: [300, 0] }]);
  await expectSaved(page);

  const other = await context.newPage();
  await other.goto("./");
  await expect(other).toHaveTitle(/Imogen/);
  await button(page, "All plans").click();
  await chooseFromCard(page, plan.name, "Duplicate");
  await chooseFromCard(page, plan.name, "Close event…");
  await page.getByRole("checkbox", { name: /\(copy\)/ }).check();
  await expectAccessible(page, "Erased for good");
  expect(await everythingStored(page)).toMatch(PLANTED);
  await button(page, "Erase its people").click();
  await expect(toast(page, "The event is closed")).toBeVisible();
  await expect(other).not.toHaveTitle(/Imogen/);
  await other.close();
  await page.reload();
  await card(page, "Layout").click();
  expect(await everythingStored(page)).not.toMatch(PLANTED);
  await button(page, "Open the receipt").click();
  await button(page, "Verify").click();
  await expectChecks(page, "Verified", [...ALL_YES.slice(1), "Not checked"]);
  await expectAccessible(page, "Signed with exceptions by Ana Ruiz");
});
