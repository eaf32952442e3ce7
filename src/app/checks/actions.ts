import { showTab } from "../panels.ts";
import { showChecksView } from "./navigation.ts";

export function showFindings(): void {
  showChecksView(undefined);
  showTab("findings");
}
