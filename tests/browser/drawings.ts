// Steps that bring a room in from a drawing.

import { grayscale, PDFDocument } from "@cantoo/pdf-lib";
import type { Locator, Page } from "@playwright/test";
import { toScreen } from "../../src/drawing/view.ts";
import type { Point } from "../../src/geometry/point.ts";
import { hallDxf } from "../support/dxf.ts";
import { expect } from "./fixtures.ts";
import { mouseOf } from "./hands.ts";
import { button, expectSaved, planName } from "./plans.ts";

export const DXF_INPUT = "Import a DXF";
export const PICTURE_INPUT = "Trace a PDF or photo";

export const viewerOf = (page: Page): Locator => page.getByRole("application", { name: /^Drawing/ });

/** From the editor. */
export async function openNewPlanDialog(page: Page): Promise<void> {
  await button(page, "All plans").click();
  await button(page, "New plan").click();
}

export const chooseDrawing = (page: Page, input: string, name: string, buffer: Buffer): Promise<void> =>
  page.getByLabel(input).setInputFiles({ name, mimeType: "application/octet-stream", buffer });

/** Where a point of the drawing is in the viewer. */
export async function positionOf(page: Page, point: Point): Promise<{ x: number; y: number }> {
  await expect(viewerOf(page)).not.toHaveAttribute("data-view", /"zoom":1,/);
  const [x, y] = toScreen(JSON.parse((await viewerOf(page).getAttribute("data-view")) as string), point);
  return { x, y };
}

export const pick = async (page: Page, point: Point): Promise<void> =>
  viewerOf(page).click({ position: await positionOf(page, point) });

/**
 * From the editor to a new plan "Great Hall", made from `hallDxf`, with its scale confirmed and an audit that passes.
 * Its floor runs from [300, 300] to [18300, 12300], with two columns. "Door 1" (left, 1800 mm) and "Door 2" (right,
 * 1200 mm) are step-free entrances and exits, at y = 6300.
 */
export async function importHall(page: Page, pack = "essentials"): Promise<void> {
  await openNewPlanDialog(page);
  await chooseDrawing(page, DXF_INPUT, "Great Hall.dxf", hallDxf());
  const dialog = page.getByRole("dialog", { name: "Import Great Hall.dxf" });
  await button(dialog, "Next").click();
  await dialog.getByLabel("Rule pack").selectOption(pack);
  await dialog.getByLabel("Real length").fill("18 m");
  await dialog.getByLabel("Real length").press("Enter");
  for (const [index, gap] of [/1800 mm, outer/, /1200 mm, outer/].entries()) {
    await dialog.getByLabel(gap).check();
    await dialog
      .getByRole("group", { name: `Door ${index + 1}` })
      .getByLabel("Step-free")
      .check();
  }
  await button(dialog, "Create plan").click();
  await expect(dialog).toBeHidden();
  await expect(planName(page)).toHaveValue("Great Hall");
  await expectSaved(page);
}

/** Its last page, of 800 by 600 points, shows a room of 600 by 400 in the middle. */
export async function roomPdf(pages = 1): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  for (let number = 1; number < pages; number++) pdf.addPage([600, 800]).drawText("Venue brochure", { x: 100, y: 600 });
  const sheet = pdf.addPage([800, 600]);
  sheet.drawRectangle({ x: 100, y: 100, width: 600, height: 400, borderWidth: 2, borderColor: grayscale(0) });
  sheet.drawText("Ballroom", { x: 350, y: 295 });
  return Buffer.from(await pdf.save());
}

/** On `roomPdf`'s page, the top corners of the room. The viewer's units are tenths of a pixel from the middle. */
export const TOP_CORNERS: Point[] = [-300, 300].map((x) => [x * 51.2, -200 * 51.2]);

/**
 * From the editor to a new plan "Ballroom", traced over `roomPdf`, with its scale confirmed and no doors. It is `width`
 * millimetres by two thirds of that, as near as a click and the grid allow, and starts at [width / 6, width / 6].
 */
export async function traceBallroom(page: Page, width = 30_000, pack = "essentials"): Promise<void> {
  await openNewPlanDialog(page);
  await chooseDrawing(page, PICTURE_INPUT, "Ballroom.pdf", await roomPdf());
  const dialog = page.getByRole("dialog", { name: "Trace Ballroom.pdf" });
  for (const corner of TOP_CORNERS) await pick(page, corner);
  await dialog.getByLabel("Rule pack").selectOption(pack);
  await dialog.getByLabel("Real length").fill(`${width} mm`);
  await dialog.getByLabel("Real length").press("Enter");
  await traceOutline(page, width);
}

export async function traceOutline(page: Page, width: number): Promise<void> {
  await expect(button(page, "Finish")).toBeVisible();
  await expect(page.getByRole("application", { name: "Floor plan" })).toHaveAttribute("data-view");
  await mouseOf(page).drag([width / 6, width / 6], [(7 * width) / 6, (5 * width) / 6]);
  await expect(button(page, "Finish")).toBeHidden();
  await expectSaved(page);
}
