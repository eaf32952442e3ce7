import type { Plan } from "../../plan/plan.ts";

const BY_REGION: Record<string, Plan["pack"]> = { US: "us", PR: "us", GB: "uk", DE: "de" };

/**
 * The national pack for someone with this language tag. A country with no pack of its own gets Germany's
 * if it speaks German, and otherwise England's, which is metric and in English.
 */
export function suggestedPack(tag: string): Plan["pack"] {
  const [language, ...rest] = tag.split(/[-_@]/);
  const region = rest.find((part) => /^[a-z]{2}$/i.test(part))?.toUpperCase();
  return BY_REGION[region ?? ""] ?? (language === "de" ? "de" : "uk");
}
