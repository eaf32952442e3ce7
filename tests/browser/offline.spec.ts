import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { test as base, expect } from "./fixtures.ts";
import { button, cards, expectSaved, planName, rename, showUnsignedReceipt, toast } from "./plans.ts";

const SUB_PATH = "/venue/tools/floorproof";

/** A plain static host that has the build under a sub-path, and nothing anywhere else. */
const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const files = sirv("dist/app", { dev: true });
    const host = { release: 1, missed: [], stop: () => server.close().closeAllConnections() };
    const server = createServer((request, response) => {
      const miss = () => host.missed.push(request.url) && response.writeHead(404).end();
      if (!request.url.startsWith(SUB_PATH)) return miss();
      request.url = request.url.slice(SUB_PATH.length);
      if (request.url !== "/sw.js") return files(request, response, miss);
      const script = `${readFileSync("dist/app/sw.js")}\n// Release ${host.release}`;
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(script);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/` }));
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

async function visitUntilCached(page) {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("from a sub-path, everything works after the host has gone", async ({ page, context, host }) => {
  await visitUntilCached(page);
  await rename(page, "Made online");
  await expectSaved(page);
  expect(host.missed).toEqual([]);
  host.stop();
  await context.setOffline(true);

  await page.reload();
  await expect(planName(page)).toHaveValue("Made online");
  await showUnsignedReceipt(page);
  await button(page, "Close").click();
  await button(page, "All plans").click();
  await expect(cards(page)).toContainText("Made online");
});

test("the manifest makes it installable, with icons that exist", async ({ page, context, request, host }) => {
  await visitUntilCached(page);
  const { manifest, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Floorproof", display: "kStandalone", startUrl: host.url, scope: host.url });
  const icons = (await (await request.get("manifest.webmanifest")).json()).icons;
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src } of icons) expect((await request.get(src)).headers()["content-type"]).toBe("image/png");
});

test("an update waits to be asked for, and keeps the work", async ({ page, host }) => {
  await visitUntilCached(page);
  host.release++;
  await page.reload();
  const offer = toast(page, "A new version of Floorproof is ready");
  await offer.hover();
  await rename(page, "Just before the update");
  await Promise.all([page.waitForEvent("load"), button(offer, "Update now").click()]);
  await expect(planName(page)).toHaveValue("Just before the update");
});

test("the page's policy stops a request to another origin", async ({ page, host, faults }) => {
  await page.goto("./");
  // The same test host under its other name is another origin.
  const elsewhere = host.url.replace("127.0.0.1", "localhost");
  const fetched = page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => "fetched", String), elsewhere);
  expect(await fetched).toContain("Failed to fetch");
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  await page.close();
  faults.length = 0;
});
