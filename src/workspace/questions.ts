import type { CapacityRequest, Progress } from "../arrange/generate/request.ts";
import type { RouteQuery } from "../audit/find-route.ts";
import type { Report } from "../audit/report.ts";
import type { Plan } from "../plan/plan.ts";

/** What can be asked about a plan that is too slow for the page. Each loads its code when it is first asked. */
export const QUESTIONS = {
  route: async ({ plan, query }: { plan: Plan; query: RouteQuery }) =>
    (await import("../audit/find-route.ts")).findRoute(plan, query),
  capacity: async ({ plan, request }: { plan: Plan; request: CapacityRequest }, tell?: Progress) =>
    (await import("../arrange/generate/capacity.ts")).capacityChart(plan, request, tell),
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
