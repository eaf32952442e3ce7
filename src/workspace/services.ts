import type { RepairChoice } from "../arrange/choices.ts";
import type { Repair, RepairRequest } from "../arrange/repair.ts";
import type { Report } from "../audit/report.ts";
import type { RotaReport } from "../crew/audit.ts";
import type { Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { ReceiptContext } from "../receipts/issue.ts";
import type { Receipt, TapedWidth } from "../receipts/receipt.ts";
import type { Line } from "./lines.ts";
import type { Solver } from "./offer.ts";
import type { Ask } from "./questions.ts";

/** What a workspace cannot do for itself. The app runs the audit and the solvers in workers. */
export interface Services {
  /** Milliseconds since 1970. */
  clock(): number;
  audit(plan: Plan): Promise<Report>;
  auditRota(plan: Plan): Promise<RotaReport>;
  /** `linesOf`, which is too slow for the page at 2,000 changes. */
  lines(plan: Plan, patch: Patch): Promise<Line[]>;
  /** `hashOf` and `issueReceipt`, likewise. */
  hash(value: object): Promise<string>;
  issueReceipt(plan: Plan, report: Report, context: ReceiptContext, tapes: TapedWidth[]): Promise<Receipt>;
  /** The solver named "repair". May reject once `signal` is aborted. */
  repair(plan: Plan, signal: AbortSignal, request?: RepairRequest): Promise<Repair>;
  repairChoices(plan: Plan, request: RepairRequest, signal?: AbortSignal): Promise<RepairChoice[]>;
  ask: Ask;
  solvers?: Record<string, Solver>;
}
