import { expect, test } from "vitest";
import { suggestedPack } from "../../../src/app/checks/suggested-pack.ts";

test.each(
  Object.entries({
    "en-US": "us",
    "es-us": "us",
    "zh-Hans-US": "us",
    "en-GB": "uk",
    "en-DE": "de",
    de: "de",
    "de-AT": "de",
    "fr-FR": "uk",
    "": "uk",
  }),
)("%s suggests %s", (tag, pack) => expect(suggestedPack(tag)).toBe(pack));
