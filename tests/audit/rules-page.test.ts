import { expect, test } from "vitest";
import { venueSchema } from "../../src/plan/venue.ts";
import { rulesPage } from "./rules-page.ts";

test("docs/rules.md says what the packs do", async () => {
  await expect(rulesPage()).toMatchFileSnapshot("../../docs/rules.md");
});

test("it names every fact about a venue", () => {
  const facts = Object.keys(venueSchema.shape).filter((name) => name !== "stock");
  for (const fact of facts) expect(rulesPage()).toContain(`| \`${fact}\``);
});
