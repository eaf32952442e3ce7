// Each feature, as each interface asks for it. Files are named within the folder that inputs.ts wrote.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as floorproof from "floorproof";
import { EXPORT_KINDS, exportPlan } from "floorproof/export";

export interface Feature {
  /** The plan that is open when it starts. */
  on?: string;
  /** The most guests that it takes, if that is fewer than a plan may have. */
  mostGuests?: number;
  /** Given that plan, does what is not timed, and returns what is. */
  library?(plan: floorproof.Plan, guests: number): () => unknown;
  /** The same, given an agent at a workspace. */
  tools?(agent, guests: number): (() => unknown) | Promise<() => unknown>;
  /** The arguments. It is expected to exit 0, or 1 if it `findsFaults`. */
  cli?(guests: number): string;
  findsFaults?: boolean;
}

const text = (name: string): string => readFileSync(name, "utf8");
const pinEveryone = ({ guests }) => [{ type: "pin", ids: guests.map(({ id }) => id) }];
const banquet = (guests: number) => ({ style: "banquet", guests });

const auditOf = (on: string): Feature => ({
  on,
  library: (plan) => () => assert(floorproof.audit(plan).routes.length > 0),
  tools:
    ({ call }) =>
    () =>
      call("run_route_audit"),
  cli: () => `audit ${on}`,
  findsFaults: true,
});

function exportOf(kind: string): Feature {
  const on = { changes: "pushed.json", "rota-pdf": "staffed.json" }[kind] ?? "plan.json";
  const isSigned = kind === "changes" || kind === "certificate";
  return {
    on,
    library(plan) {
      const receipts = isSigned
        ? [{ receipt: JSON.parse(text("receipt.json")), plan: JSON.parse(text("plan.json")) }]
        : [];
      return () => exportPlan(plan, kind, { receipts });
    },
    ...(kind === "markdown" && {
      tools:
        ({ call }) =>
        () =>
          call("get_brief", { brief: "markdown" }),
    }),
    cli: () =>
      `export ${on} --as ${kind} --out out${isSigned ? " --receipt receipt.json --signed-plan plan.json" : ""}`,
  };
}

export const FEATURES: Record<string, Feature> = {
  open: {
    library: () => () => floorproof.parsePlan(text("plan.json")),
    tools:
      ({ call }) =>
      () =>
        call("get_layout_state"),
  },
  save: { library: (plan) => () => floorproof.formatPlan(plan) },
  "undo a change to every guest": {
    library(plan) {
      const { plan: pinned, patch } = floorproof.dispatch(plan, pinEveryone(plan), "person");
      return () => floorproof.applyPatch(pinned, floorproof.invert(patch));
    },
    tools({ workspace, propose }) {
      const guests = workspace.state.plan.guests.map(({ id }) => ({ id, meal: "Soup" }));
      assert(workspace.edit([{ type: "update-guests", guests }], "Meals").ok);
      return () => propose("stage_restore", { undo: 1 });
    },
  },
  audit: auditOf("plan.json"),
  "audit under us": auditOf("us.json"),
  "repair three faults": {
    on: "pushed.json",
    library: (plan) => () => assert.equal(floorproof.repairLayout(plan).status, "repaired"),
    tools:
      ({ propose }) =>
      () =>
        propose("stage_layout_patch"),
    cli: () => "repair pushed.json --out out",
  },
  "generate a banquet": {
    on: "bare.json",
    mostGuests: 5000,
    library: (plan, guests) => () => assert.equal(floorproof.generateLayout(plan, banquet(guests)).status, "passes"),
    tools:
      ({ propose }, guests) =>
      () =>
        propose("generate_layout", { layout: banquet(guests) }),
    cli: (guests) => `generate bare.json --guests ${guests} --out out`,
  },
  "import guests": {
    on: "furnished.json",
    library: (plan, guests) => async () => {
      const list = floorproof.readGuestList(floorproof.findGuestTable(await floorproof.readSheets(text("list.csv"))));
      const { commands } = floorproof.updateFromList(plan, list);
      assert.equal(floorproof.dispatch(plan, commands, "agent").plan.guests.length, guests);
    },
    tools({ propose }) {
      const guests = JSON.parse(text("plan.json")).guests.map(({ name, party, meal }) => ({ name, party, meal }));
      return () => propose("stage_guest_changes", { changes: [{ type: "add-guests", guests }] });
    },
    cli: () => "import-guests list.csv --plan furnished.json --out out",
  },
  "import a drawing": { cli: () => "import-drawing hall.dxf --unit mm --out out" },
  "seat everyone": {
    on: "unseated.json",
    library: (plan) => () => assert.equal(floorproof.solveSeating(plan).status, "optimal"),
    tools:
      ({ propose }) =>
      () =>
        propose("solve_seating"),
    cli: () => "seat unseated.json --out out",
  },
  "propose and apply a line for every guest": {
    library: (plan) => () => assert(floorproof.dispatch(plan, pinEveryone(plan), "agent").ok),
    tools:
      ({ workspace, call, propose }) =>
      async () => {
        const ids = workspace.state.plan.guests.map(({ name }) => name);
        const { proposalHash } = await propose("stage_guest_changes", { changes: [{ type: "pin", ids }] });
        workspace.approve(proposalHash);
        await call("apply_layout_patch", { proposalHash });
      },
  },
  "fill the rota": {
    library: (plan) => () => assert(floorproof.fillRota(plan).filled > 0),
    tools:
      ({ propose }) =>
      () =>
        propose("solve_rota"),
    cli: () => "fill-rota plan.json --out out",
    findsFaults: true,
  },
  ...Object.fromEntries(Object.keys(EXPORT_KINDS).map((kind) => [`export ${kind}`, exportOf(kind)])),
  verify: {
    library: (plan) => async () => assert((await floorproof.verifyReceipt(JSON.parse(text("receipt.json")), plan)).ok),
    tools:
      ({ call }) =>
      () =>
        call("verify_layout"),
    cli: () => "verify receipt.json plan.json",
  },
};
