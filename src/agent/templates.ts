import { withFields } from "../commands/command.ts";
import { dispatch, dispatchPlan, type Outcome } from "../commands/dispatch.ts";
import { loadPlan } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";

/** The example plans, each loaded only when it is asked for. */
const TEMPLATES = {
  classroom: () => import("../../layouts/classroom.json"),
  clinic: () => import("../../layouts/clinic.json"),
  conference: () => import("../../layouts/conference.json"),
  "corporate-dinner": () => import("../../layouts/corporate-dinner.json"),
  gala: () => import("../../layouts/gala.json"),
  office: () => import("../../layouts/office.json"),
  wedding: () => import("../../layouts/wedding.json"),
};
type TemplateName = keyof typeof TEMPLATES;
export const TEMPLATE_NAMES = Object.keys(TEMPLATES) as TemplateName[];

export const loadTemplate = async (name: TemplateName): Promise<Plan> => loadPlan((await TEMPLATES[name]()).default);

/**
 * The plan in a template's room. It keeps its name, its settings and its own people, who lose their places. One with no
 * guests can take the template's.
 */
export function inTemplate(plan: Plan, template: Plan, withGuests: boolean): Outcome {
  const ids = plan.items.map(({ id }) => id);
  const cleared = dispatch(plan, ids.length > 0 ? [{ type: "remove", ids }] : [], "agent");
  if (!cleared.ok) return cleared;
  const { room, items, journeys, guests, rules } = template;
  const people = withGuests &&
    !plan.guests?.length && { guests, rules: [...(cleared.plan.rules ?? []), ...(rules ?? [])] };
  return dispatchPlan(plan, withFields(cleared.plan, { room, items, journeys, ...people }), "agent");
}
