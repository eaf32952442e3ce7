import { smallHall, withItem } from "../support/small-hall.ts";
import { expect, test } from "./fixtures.ts";
import { button, jsonFile, openPlan, openVersions, saveVersion, shownPlan, toast } from "./plans.ts";

const moved = withItem(withItem(smallHall(), "t1", { x: 7000 }), "t2", { x: 5000 });

async function bringBack(page, plan) {
  await openVersions(page);
  await page.getByLabel("Bring back a file").setInputFiles(jsonFile(plan));
}

async function fromVersions(page, action) {
  await openVersions(page);
  await button(page.getByRole("dialog"), action).click();
}

/** How many pixels of the drawing have the colour of a comparison's ghosts. */
const ghostPixels = (page) =>
  page
    .locator(".drawing canvas")
    .first()
    .evaluate((canvas) => {
      const accent = getComputedStyle(canvas).getPropertyValue("--accent");
      const [red, green, blue] = accent.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, i) => i % 4 === 0 && value === red && data[i + 1] === green && data[i + 2] === blue)
        .length;
    });

test("a version is compared as ghosts, and restored as one undo step", async ({ page }) => {
  await openPlan(page, smallHall());
  await saveVersion(page, "Rain plan");
  await bringBack(page, moved);
  await button(page, "Approve").click();
  await expect(toast(page, "Proposal applied")).toBeVisible();

  const without = await ghostPixels(page);
  await fromVersions(page, "Compare");
  const bar = page.getByRole("region", { name: "Comparison" });
  await expect(bar).toContainText("Differs in 2 things");
  await expect.poll(() => ghostPixels(page)).toBeGreaterThan(without + 100);
  expect(await shownPlan(page)).toEqual(moved);

  await button(bar, "Restore").click();
  await expect(bar).toBeHidden();
  expect(await shownPlan(page)).toEqual(smallHall());
  await button(page, "Undo").click();
  expect(await shownPlan(page)).toEqual(moved);
});

test("a deleted version can be had back", async ({ page }) => {
  await openPlan(page, smallHall());
  await saveVersion(page, "Rain plan");
  await fromVersions(page, "Delete Rain plan");
  await expect(page.getByRole("listitem", { name: "Rain plan" })).toBeHidden();
  await button(page.getByRole("dialog"), "Undo").click();
  await expect(page.getByRole("listitem", { name: "Rain plan" })).toBeVisible();
});

test("a changed file comes back as a proposal that lists everything and respects locks", async ({ page }) => {
  const original = withItem(smallHall(), "t2", { locked: true });
  const guests = [{ id: "g1", name: "Ada", table: "t1" }];
  await openPlan(page, original);
  await bringBack(page, { ...moved, guests, limits: { "route-width": 500 } });

  await expect(toast(page, "Left out")).toContainText("the limits and Elm");
  const review = page.getByRole("tabpanel", { name: /Proposal/ });
  await expect(review).toContainText("Changes from a file");
  await expect(review).toContainText(/Oak\s*moves 2000\smm right/);
  await expect(review).toContainText(/Ada\s*joins the guest list/);
  expect(await shownPlan(page)).toEqual(original);

  await button(page, "Approve").click();
  await expect(toast(page, "Proposal applied")).toBeVisible();
  expect(await shownPlan(page)).toEqual({ ...withItem(original, "t1", { x: 7000 }), guests });
});
