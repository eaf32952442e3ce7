import { expose } from "comlink";
import type { Services } from "../../workspace/workspace.ts";

export interface Engine {
  audit: Services["audit"];
  repairLayout(plan: Parameters<Services["repair"]>[0]): ReturnType<Services["repair"]>;
}

// Until src/audit/audit.ts and src/arrange/repair.ts exist every call fails, and the app says "Not checked".
expose({});
