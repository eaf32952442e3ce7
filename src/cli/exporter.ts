// The entry `floorproof/export`. It is bundled with the command line, whose fonts and libraries it shares.
import type { ExportKind } from "../exchange/export/kinds.ts";
import type { Exported, ExportOptions } from "../exchange/export/options.ts";
import type { Plan } from "../plan/plan.ts";

export { EXPORT_KINDS } from "../exchange/export/kinds.ts";
export type { Exported, ExportKind, ExportOptions };

/** Makes one file of a plan. Rejects with an `InputError` if it cannot be made as asked. */
export async function exportPlan(plan: Plan, kind: ExportKind, options: ExportOptions = {}): Promise<Exported> {
  const [{ makeExport }, workshop] = await Promise.all([
    import("../exchange/export/export.ts"),
    import("./workshop.ts"),
  ]);
  const { firstPage: _, ...file } = await makeExport(plan, kind, options, workshop);
  return file;
}
