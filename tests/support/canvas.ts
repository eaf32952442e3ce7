import type { Locator, Page } from "@playwright/test";
import { toScreen, type View } from "../../src/drawing/view.ts";
import type { Point } from "../../src/geometry/point.ts";

export const surfaceOf = (page: Page): Locator => page.getByRole("application", { name: "Floor plan" });

export const viewOf = async (page: Page): Promise<View> =>
  JSON.parse((await surfaceOf(page).getAttribute("data-view")) as string);

/** Where a point of the plan is in the page. */
export async function pixelAt(page: Page, point: Point): Promise<Point> {
  const [view, box] = await Promise.all([viewOf(page), surfaceOf(page).boundingBox()]);
  const [x, y] = toScreen(view, point);
  return [x + (box?.x ?? 0), y + (box?.y ?? 0)];
}
