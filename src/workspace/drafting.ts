// All that only a proposal needs, which the workspace loads on first use to keep it off the first screen.
export { bind, NO_DRAFT, withoutLines, withRequest } from "./draft.ts";
export { offerOfRepair, stillAsked } from "./repair-solver.ts";
export { replanned, withSolution } from "./solve.ts";
