import clinic from "../../layouts/clinic.json" with { type: "json" };
import { smallHall } from "../support/small-hall.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import {
  button,
  cards,
  downloaded,
  expectPlans,
  expectSaved,
  openPlan,
  openVersions,
  planName,
  rename,
  shownPlan,
  showUnsignedReceipt,
  toast,
} from "./plans.ts";

/** Holds every store in one long transaction, as a slow disk would, until `release()` is called in the page. */
const stallStorage = (page) =>
  page.evaluate(
    () =>
      new Promise((stalled) => {
        indexedDB.open("floorproof").onsuccess = ({ target: { result } }) => {
          const plans = result.transaction([...result.objectStoreNames], "readwrite").objectStore("plans");
          let held = true;
          window.release = () => {
            held = false;
          };
          const spin = () => {
            if (held) plans.count().onsuccess = spin;
          };
          plans.count().onsuccess = () => stalled(spin());
        };
      }),
  );

test("the first visit opens the clinic, and a reload keeps the work with its undo", async ({ page }) => {
  await page.goto("./");
  expect(await shownPlan(page)).toEqual(clinic);
  await rename(page, "Flu jabs");
  await expectSaved(page);
  await page.reload();
  await expect(planName(page)).toHaveValue("Flu jabs");
  await button(page, "Undo").click();
  await expect(planName(page)).toHaveValue(clinic.name);
});

test("Saved is shown only once the write has committed", async ({ page }) => {
  await openPlan(page, smallHall());
  await stallStorage(page);
  await rename(page, "Waiting");
  expect((await shownPlan(page)).name).toBe("Waiting");
  await expect(page.getByText("Saving…")).toBeVisible();
  await page.evaluate(() => release());
  await expectSaved(page);
});

test("an edit survives the page closing before its write can commit", async ({ page, context }) => {
  await openPlan(page, smallHall());
  await stallStorage(page);
  await rename(page, "Last-second edit");
  await page.close();

  const next = await context.newPage();
  await next.goto("./");
  await expect(planName(next)).toHaveValue("Last-second edit");
  await button(next, "All plans").click();
  await expectPlans(next, [clinic.name, "Last-second edit"]);
});

test("so does one with more undo steps and receipts than a closing page can set aside", async ({ page, context }) => {
  const guests = Array.from({ length: 200 }, (_, i) => ({ id: `g${i}`, name: "x".repeat(10_000) }));
  await openPlan(page, smallHall({ guests }));
  for (const name of ["First sign-off", "Second sign-off"]) {
    await rename(page, name);
    await showUnsignedReceipt(page);
    await button(page, "Close").click();
  }
  await expectSaved(page);
  await stallStorage(page);
  await rename(page, "Last-second edit");
  await page.close();

  const next = await context.newPage();
  await next.goto("./");
  await expect(planName(next)).toHaveValue("Last-second edit");
  await button(next, "Undo").click();
  await expect(planName(next)).toHaveValue("Second sign-off");
  await expect(next.getByRole("button", { name: /^Receipt/ })).toBeVisible();
});

test("a second tab follows the first, and each builds on the other's edits", async ({ page, context }) => {
  await openPlan(page, smallHall());
  const second = await context.newPage();
  await second.goto("./");
  await expect(planName(second)).toHaveValue("Small hall");

  await rename(page, "From the first");
  await expect(planName(second)).toHaveValue("From the first");
  await rename(second, "From the second");
  await expect(planName(page)).toHaveValue("From the second");
  await button(page, "Undo").click();
  await expect(planName(second)).toHaveValue("From the first");
});

test("two tabs that edit at once both keep their work", async ({ page, context }) => {
  await openPlan(page, smallHall());
  const second = await context.newPage();
  await second.goto("./");
  await expect(planName(second)).toHaveValue("Small hall");

  await stallStorage(page);
  await rename(page, "First's edit");
  await rename(second, "Second's edit");
  await page.evaluate(() => release());

  for (const [tab, name] of [
    [page, "First's edit"],
    [second, "Second's edit"],
  ]) {
    await expectSaved(tab);
    await tab.reload();
    await expect(planName(tab)).toHaveValue(name);
  }
  await button(page, "All plans").click();
  await expectPlans(page, [clinic.name, "First's edit", "Second's edit"]);
  await expect(cards(page).filter({ hasText: "Changes from a second tab" })).toHaveCount(1);
});

test("a full store keeps the plan open, offers a download, and recovers", async ({ page, context, baseURL }) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("./");
  await rename(page, "No room");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();

  await choosePlanFile(page, smallHall());
  await expect(toast(page, "Download it before you open another plan")).toBeVisible();
  expect(await downloaded(button(page, "Download a copy"))).toEqual({ ...clinic, name: "No room" });

  await page.reload();
  await expect(planName(page)).toHaveValue("No room");
  await expect(page.getByRole("alert")).toBeVisible();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await button(page, "Try again").click();
  await expectSaved(page);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a backup has the edits that storage refused, and a refused write leaves no half behind", async ({ page }) => {
  await openPlan(page, smallHall());
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "plans") throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await rename(page, "Refused");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await button(page, "All plans").click();
  const { plans } = await downloaded(button(page, "Back up everything"));
  expect(plans.map(({ snapshot }) => snapshot.plan.name)).toEqual(["Refused", clinic.name]);

  const storedNames = await page.evaluate(
    () =>
      new Promise((read) => {
        indexedDB.open("floorproof").onsuccess = ({ target: { result } }) => {
          const request = result.transaction("snapshots").objectStore("snapshots").getAll();
          request.onsuccess = () => read(request.result.map(({ plan }) => plan.name));
        };
      }),
  );
  expect(storedNames).toContain("Small hall");
});

test("with no IndexedDB at all, plans still open and download", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await choosePlanFile(page, smallHall());
  await expect(planName(page)).toHaveValue("Small hall");
  expect(await shownPlan(page)).toEqual(smallHall());
});

/** Writes a database as version 1 of its schema had it. Every later release must open this: never edit it. */
async function storeAsFirstRelease(page, plan) {
  await page.goto("icon.svg");
  await page.evaluate(
    (plan) =>
      new Promise((done) => {
        const request = indexedDB.open("floorproof", 1);
        request.onupgradeneeded = ({ target: { result } }) => {
          const record = { id: "p", name: plan.name, stamp: { writer: "w", count: 3 }, updatedAt: 1e12 };
          result.createObjectStore("plans", { keyPath: "id" }).put(record);
          result.createObjectStore("snapshots").put({ plan, revision: 7, history: { past: [], future: [] } }, "p");
          const versions = result.createObjectStore("versions", { keyPath: "id" });
          versions.createIndex("planId", "planId");
          versions.put({ id: "v", planId: "p", name: "Old version", savedAt: 1e12, plan });
          result.createObjectStore("ownItems", { keyPath: "id" });
          result.createObjectStore("facts");
        };
        request.onsuccess = () => done(request.result.close());
      }),
    plan,
  );
  await page.goto("./");
}

test("what the first release stored still opens", async ({ page }) => {
  await storeAsFirstRelease(page, smallHall());
  expect(await shownPlan(page)).toEqual(smallHall());
  await openVersions(page);
  await expect(page.getByRole("listitem", { name: "Old version" })).toBeVisible();
});

test("a stored plan that cannot be loaded is kept, downloadable and backed up", async ({ page }) => {
  const broken = smallHall({ version: 999 });
  await storeAsFirstRelease(page, broken);
  await expect(cards(page)).toContainText("needs a newer Floorproof");
  await page.reload();
  expect(await downloaded(button(page, "Download Small hall"))).toEqual(broken);
  expect((await downloaded(button(page, "Back up everything"))).plans[0].snapshot.plan).toEqual(broken);
});

test("the crash screen downloads the open plan, and leads back to the list", async ({ page }) => {
  await openPlan(page, smallHall());
  await rename(page, "Before the crash");
  await page.route("**/VersionsDialog-*.js", (route) => route.abort());
  await openVersions(page);
  await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
  expect((await downloaded(button(page, "Download the plan"))).name).toBe("Before the crash");
  await button(page, "All plans").click();
  await expectPlans(page, [clinic.name, "Before the crash"]);
});

test("the browser is asked to keep the storage once there is work in it", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
    };
  });
  await page.goto("./");
  await rename(page, "Worth keeping");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});
