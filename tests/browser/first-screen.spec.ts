import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.ts";

test("the first screen needs under 300 kB of gzipped script", async ({ page, request }) => {
  const needed = [...(await (await request.get("./")).text()).matchAll(/assets\/[^"]+\.js/g)].map(([path]) => path);
  const scripts = await Promise.all(needed.map(async (path) => gzipSync(await (await request.get(path)).body())));
  expect(Buffer.concat(scripts).length).toBeLessThan(300_000);

  // Every other script is held back, and never arrives.
  await page.route("**/assets/*.js", (route) => {
    if (needed.some((path) => route.request().url().endsWith(path))) return route.continue();
  });
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("application", { name: "Floor plan" })).toBeVisible();
  await expect(page.getByText("Reception desk").first()).toBeVisible();
});
