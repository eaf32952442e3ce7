import clinicFile from "../../layouts/clinic.json" with { type: "json" };
import { repairChoices } from "../../src/arrange/choices.ts";
import { repairLayout } from "../../src/arrange/repair.ts";
import { audit } from "../../src/audit/audit.ts";
import { auditRota } from "../../src/crew/audit.ts";
import { loadPlan } from "../../src/plan/parse.ts";
import { hashOf } from "../../src/receipts/hash.ts";
import { issueReceipt } from "../../src/receipts/issue.ts";
import { linesOf } from "../../src/workspace/lines.ts";
import { QUESTIONS } from "../../src/workspace/questions.ts";
import { offerRota } from "../../src/workspace/rota-offer.ts";
import type { Services } from "../../src/workspace/services.ts";
import { Workspace } from "../../src/workspace/workspace.ts";

export const clinic = loadPlan(clinicFile);

/** A room that passes, with one of each thing that an agent must leave alone. */
export const dinner = loadPlan({
  format: "floorproof",
  version: 1,
  name: "Dinner",
  pack: "essentials",
  room: {
    outline: [
      [0, 0],
      [16000, 0],
      [16000, 10000],
      [0, 10000],
    ],
  },
  items: [
    { id: "main", type: "door", x: 0, y: 5000, width: 1800, entrance: true, exit: true, stepFree: true },
    { id: "side", type: "door", x: 16000, y: 5000, width: 900, exit: true },
    { id: "t1", type: "table", shape: "round", x: 5000, y: 3000, width: 1830, seats: 10, number: 1 },
    { id: "t2", type: "table", shape: "round", x: 10000, y: 3000, width: 1830, seats: 10, number: 2, accessible: true },
    {
      id: "piano",
      type: "fixture",
      shape: "rect",
      x: 4000,
      y: 9000,
      width: 1500,
      depth: 800,
      label: "Piano",
      locked: true,
    },
    { id: "bar", type: "fixture", shape: "rect", x: 12000, y: 9400, width: 3000, depth: 700, label: "Bar" },
    { id: "bar-front", type: "station", x: 12000, y: 8200, attachedTo: "bar" },
    {
      id: "lane",
      type: "zone",
      use: "keep-clear",
      outline: [
        [0, 0],
        [2000, 0],
        [2000, 1200],
        [0, 1200],
      ],
    },
  ],
  guests: [
    { id: "rose", name: "Rose Menon", table: "t1", pinned: true, wheelchair: true, diet: ["coeliac"] },
    { id: "tom", name: "Tom Reyes", table: "t2" },
  ],
  rules: [{ id: "r1", type: "apart", guests: ["rose", "tom"], note: "bitter divorce" }],
});

/** A workspace on the real engine. Its clock stands still, which is the hardest case for revisions. */
export const workspaceOn = (plan = dinner, services: Partial<Services> = {}) =>
  new Workspace(plan, {
    clock: () => 1_000,
    audit: async (plan) => audit(plan),
    auditRota: async (plan) => auditRota(plan),
    solvers: { rota: async (plan, task) => offerRota(plan, task) },
    ask: (name, input) => QUESTIONS[name](input),
    lines: async (plan, patch) => linesOf(plan, patch),
    hash: hashOf,
    issueReceipt,
    repair: async (plan, _signal, request) => repairLayout(plan, request),
    repairChoices: async (plan, request) => repairChoices(plan, request),
    ...services,
  });

export const nudge = (id: string, by = 100) => [{ type: "move" as const, ids: [id], by: [by, 0] as [number, number] }];

export async function staged(workspace: Workspace, commands: Parameters<Workspace["edit"]>[0] = nudge("t2")) {
  const result = await workspace.stage(workspace.state.revision, { askedBy: "agent", commands });
  if (!result.ok) throw new Error(result.message);
  return result.proposal;
}
