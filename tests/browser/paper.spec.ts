import { readFileSync } from "node:fs";
import { layout, readPdf } from "../support/paper.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button, openPlan } from "./plans.ts";

test.use({ serviceWorkers: "allow" });

test("offline, the plan, a picture and cards in other scripts are previewed and downloaded", async ({
  page,
  context,
}) => {
  // The whole app must be cached first.
  test.slow();
  const plan = layout("wedding");
  Object.assign(plan.guests[0], { name: "王小明", notes: "A private matter" });
  plan.guests[1].name = "Ελένη Żółć";
  await openPlan(page, plan);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);

  await button(page, "Print and export").click();
  const dialog = page.getByRole("dialog", { name: "Print and export" });
  const save = async (format) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(dialog, `Download ${format}`).click()]);
    return { name: download.suggestedFilename(), bytes: new Uint8Array(readFileSync(await download.path())) };
  };
  await dialog.getByLabel("Paper").selectOption("A3");
  await expect(dialog.getByRole("img", { name: "The first page" })).toBeVisible();
  await expectAccessible(page, "DRAFT: layout not signed off");
  const drawing = await save("PDF");
  expect(drawing.name).toBe("Wedding reception for 80 - Floor plan.pdf");
  expect((await readPdf(drawing.bytes))[0].text).toContain("On A3");

  await dialog.getByRole("radio", { name: "Place cards" }).check();
  const cards = (await readPdf((await save("PDF")).bytes)).map(({ text }) => text).join(" ");
  expect(cards).toContain("王小明");
  expect(cards).toContain("Ελένη Żółć");
  expect(cards).not.toContain("private");

  await page.getByRole("radio", { name: "Picture" }).check();
  expect(Buffer.from((await save("PNG")).bytes).readUInt32BE(16)).toBeGreaterThan(2400);

  await dialog.getByRole("radio", { name: "Changes since sign-off" }).check();
  await expect(dialog.getByText("Nothing has been signed off yet")).toBeVisible();
  await expect(button(dialog, "Download PDF")).toBeDisabled();
});
