import { test as base, expect, type Page } from "@playwright/test";

/** Playwright's `test`, which also fails on an uncaught error in any tab, or on a request to another origin. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const { origin } = new URL(baseURL as string);
      context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol !== "data:" && url.origin !== origin) faults.push(`Request to another origin: ${url}`);
      });
      // What the content security policy stops never becomes a request.
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** Chooses a plan, or any text, in the "Open plan" file input. */
export async function choosePlanFile(page: Page, content: object | string): Promise<void> {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  await page.getByLabel("Open plan").setInputFiles({ name: "plan.json", mimeType: "application/json", buffer });
}
