import { LIMIT_NAMES, LIMITS } from "../plan/limits.ts";
import { RULE_TITLES } from "./packs/pack.ts";

const TITLES: Record<string, string> = {
  ...Object.fromEntries(LIMIT_NAMES.map((name) => [name, LIMITS[name].label])),
  ...RULE_TITLES,
  "taped-width": "Taped width",
  rota: "Rota",
};

/** A rule or a limit in a venue's words. */
export const titleOf = (name: string): string => TITLES[name] ?? name;
