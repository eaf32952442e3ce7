import type { CapacityRequest, Progress } from "../arrange/generate/request.ts";
import type { RouteQuery } from "../audit/find-route.ts";
import type { Report } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";
import type { TapedWidth } from "../receipts/receipt.ts";

/** What can be asked about a plan that is too slow for the page. Each loads its code when it is first asked. */
export const QUESTIONS = {
  route: async ({ plan, query }: { plan: Plan; query: RouteQuery }) =>
    (await import("../audit/find-route.ts")).findRoute(plan, query),
  tightPlaces: async (plan: Plan) => (await import("../audit/tight-places.ts")).tightPlaces(plan),
  capacity: async (
    { plan, request, taped }: { plan: Plan; request: CapacityRequest; taped: TapedWidth[] },
    tell?: Progress,
  ) => (await import("./capacity.ts")).capacityAsTaped(plan, request, taped, tell),
  why: async ({ plan, guest, table }: { plan: Plan; guest: string; table?: string }) => {
    const { whyHere, whyNot } = await import("../seating/explain.ts");
    return table === undefined ? whyHere(plan, guest) : whyNot(plan, guest, table);
  },
  markdown: async ({ plan, report }: { plan: Plan; report: Report }) =>
    (await import("../exchange/markdown.ts")).planAsMarkdown(plan, { report }),
  rankCover: async ({ plan, shift, instead }: { plan: Plan; shift: string; instead?: string }) =>
    (await import("../crew/rank.ts")).rankCover(plan, shift, { instead }),
};
type Questions = typeof QUESTIONS;

/** May reject once `signal` is aborted. */
export type Ask = <Name extends keyof Questions>(
  name: Name,
  input: Parameters<Questions[Name]>[0],
  signal?: AbortSignal,
) => Promise<Awaited<ReturnType<Questions[Name]>>>;
