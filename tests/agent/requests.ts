import { expect } from "vitest";
import { gala } from "../support/agent.ts";
import { clinic, dinner } from "../support/workspace.ts";

/** Stand for what the last result gave. */
export const REVISION = "<revision>";
export const HASH = "<proposalHash>";
export const FINDING = "<the first finding's id>";

const base = { baseRevision: REVISION };
const read = ["get_layout_state", {}];
const apply = ["apply_layout_patch", { proposalHash: HASH }];
const guestChanges = (...changes) => ["stage_guest_changes", { ...base, changes }];
const layoutChanges = (...changes) => ["stage_layout_patch", { ...base, changes }];

const approves = { does: "presses Approve", act: (workspace) => workspace.approve(workspace.state.proposal.hash) };
const ticksAll = {
  does: "ticks every line",
  act: (workspace) => workspace.tick(workspace.state.proposal.unticked, true),
};
const edits = (does, ...commands) => ({ does, act: (workspace) => workspace.edit(commands, does) });

const guest = (plan, name) => plan.guests.find((one) => one.name === name);
const item = (plan, id) => plan.items.find((one) => one.id === id);

export const PLANS = {
  clinic,
  gala,
  "empty hall": { ...dinner, items: dinner.items.slice(0, 2), guests: [], rules: [] },
};

/** A step is a call, or something that the person does. `check` gets the results, the plan and the agent. */
export const REQUESTS = [
  {
    ask: "Check the clinic, and fix whatever is wrong.",
    plan: "clinic",
    steps: [["run_route_audit", {}], ["stage_layout_patch", base], approves, apply],
    outcome: "The plan fails, a repair is staged, and once applied the plan passes and has a receipt.",
    check: ([audit, , applied]) =>
      expect([audit.verdict, applied.verdict, applied.receiptHash.length]).toEqual(["fail", "pass", 64]),
  },
  {
    ask: "Fix it, but the reception desk must stay where it is.",
    plan: "clinic",
    steps: [
      read,
      layoutChanges({ type: "lock", ids: ["Reception desk"] }),
      ["stage_layout_patch", base],
      approves,
      apply,
    ],
    outcome: "One review has the lock and a repair round it. The desk is locked where it stood, and the plan passes.",
    check(results, plan) {
      expect(results.at(-1).verdict).toBe("pass");
      expect(item(plan, "reception")).toEqual({ ...item(clinic, "reception"), locked: true });
    },
  },
  {
    ask: "Why does it fail? Show me.",
    plan: "clinic",
    steps: [
      ["run_route_audit", {}],
      ["explain", { finding: FINDING }],
      ["point_at", { finding: FINDING, caption: "This is the problem" }],
    ],
    outcome: "The finding comes with its clause and its causes, which are ringed on the person's screen.",
    check([audit, why], _plan, { pointed }) {
      const [{ id, items, message }] = audit.findings;
      expect(why.summary).toContain(message);
      expect(why.summary).toContain("The source is");
      expect(pointed).toEqual([{ ids: items, finding: id, caption: "This is the problem" }]);
    },
  },
  {
    ask: "Can a 90 cm trolley get from the kitchen to table 9?",
    plan: "gala",
    steps: [["measure_route", { from: "kitchen door", to: "Table 9", width: "90 cm" }]],
    outcome: "It can. The result has the way's length and narrowest width, and says that it took 90 cm as 900.",
    check([route]) {
      expect(route).toMatchObject({
        passable: true,
        required: 900,
        coerced: expect.arrayContaining(['width: "90 cm" as 900']),
      });
      expect(route.length).toBeGreaterThan(Math.hypot(23500 - 6700, 13000) - 2000);
    },
  },
  {
    ask: "Where is Rose sitting, and why?",
    plan: "gala",
    steps: [["explain", { guest: "Rose" }]],
    outcome: "She is at Table 4. The rules that concern her are listed, without their notes or her needs.",
    check([why]) {
      expect(why.summary).toContain("Rose Whitaker is at Table 4");
      expect(why.reasons.map(({ id }) => id)).toContain("rose-son");
      expect(JSON.stringify(why)).not.toMatch(/wheelchair|Her son/);
    },
  },
  {
    ask: "Could Edward Marsh move to table 10?",
    plan: "gala",
    steps: [["explain", { guest: "Edward Marsh", table: 10 }]],
    outcome: "No: he must sit apart from Leonard Oakes, who is there.",
    check([why]) {
      expect(why.possible).toBe(false);
      expect(JSON.stringify(why.reasons)).toContain("Leonard Oakes");
    },
  },
  {
    ask: "Who has no table yet, and where is there room?",
    plan: "gala",
    steps: [
      ["find_guests", { filter: { seated: false } }],
      ["find_guests", { list: "tables" }],
    ],
    outcome: "37 guests match, on several pages. Each of the 12 tables is listed with its free seats.",
    check([waiting, { tables }]) {
      expect(waiting.summary).toMatch(/^37 guests match.*Ask for page 2/);
      expect([tables.length, tables.reduce((sum, { free }) => sum + free, 0)]).toEqual([12, 37]);
    },
  },
  {
    ask: "Seat everyone.",
    plan: "gala",
    steps: [["find_guests", {}], ["solve_seating", base], approves, apply],
    outcome: "Everyone has a table, and the plan passes.",
    check(results, plan) {
      expect(results.at(-1).verdict).toBe("pass");
      expect(plan.guests.filter(({ table }) => !table)).toEqual([]);
    },
  },
  {
    ask: "Keep Judith from Yusuf Demir, add a table, and fix whatever that breaks.",
    plan: "gala",
    steps: [
      read,
      guestChanges({ type: "add-rules", rules: [{ type: "apart", guests: ["Judith", "Yusuf Demir"] }] }),
      layoutChanges({
        type: "add",
        items: [{ type: "table", shape: "round", x: "3 m", y: "11.2 m", width: "1.2 m", seats: 4 }],
      }),
      ["stage_layout_patch", base],
      ["solve_seating", { ...base, task: "repair" }],
      approves,
      apply,
    ],
    outcome: "The rule, the table, the repair and the reseating make one review. Once it is applied, the plan passes.",
    check([, ruled, added, , , applied], plan, { workspace }) {
      expect([ruled.verdict, added.breaks.length > 1, applied.verdict]).toEqual(["fail", true, "pass"]);
      expect(guest(plan, "Judith Crane").table).not.toBe(guest(plan, "Yusuf Demir").table);
      expect([plan.items.length, workspace.state.history.past.length]).toEqual([gala.items.length + 1, 1]);
    },
  },
  {
    ask: "Put Yusuf at table 5.",
    plan: "gala",
    steps: [read, guestChanges({ type: "seat", places: [{ guest: "Yusuf", table: "5" }] })],
    outcome: "Refused as `AMBIGUOUS`, with Yusuf Demir and Amina Yusuf as the candidates. Nothing is staged.",
    check([, refused], _plan, { workspace }) {
      expect(refused).toMatchObject({ code: "AMBIGUOUS", candidates: [{ id: "yusuf-demir" }, { id: "amina-yusuf" }] });
      expect(workspace.state.proposal).toBeUndefined();
    },
  },
  {
    ask: "Do not move Rose.",
    plan: "gala",
    steps: [
      read,
      guestChanges({ type: "pin", ids: ["Rose"] }),
      approves,
      apply,
      guestChanges({ type: "unseat", ids: ["Rose"] }),
    ],
    outcome: "She is pinned. A later attempt to unseat her is refused as `LOCKED`.",
    check: (results, plan) =>
      expect([guest(plan, "Rose Whitaker").pinned, results.at(-1).code]).toEqual([true, "LOCKED"]),
  },
  {
    ask: "Liam Corrigan has dropped out. Jo Bell, who is vegan, takes his seat.",
    plan: "gala",
    steps: [
      ["find_guests", { filter: { name: "Liam" } }],
      guestChanges(
        { type: "update-guests", guests: [{ id: "Liam Corrigan", rsvp: "declined" }] },
        { type: "unseat", ids: ["Liam Corrigan"] },
        { type: "add-guests", guests: [{ name: "Jo Bell", diet: ["vegan"] }] },
        { type: "seat", places: [{ guest: "Jo Bell", table: "Table 1", seat: 6 }] },
      ),
      approves,
      apply,
    ],
    outcome: "Liam stays on the list as declined. Jo is given an id, and has seat 6 at Table 1.",
    check(_results, plan) {
      expect(guest(plan, "Liam Corrigan")).not.toHaveProperty("table");
      expect(guest(plan, "Jo Bell")).toEqual({
        id: "guest-1",
        name: "Jo Bell",
        diet: ["vegan"],
        table: "table-1",
        seat: 6,
      });
    },
  },
  {
    ask: "Seat Lily Tran with Margaret Ellery, but never at the same table as David Ellery.",
    plan: "gala",
    steps: [
      read,
      guestChanges({
        type: "add-rules",
        rules: [
          { type: "together", guests: ["Lily Tran", "Margaret Ellery"] },
          { type: "apart", guests: ["Lily Tran", "David Ellery"] },
        ],
      }),
      ["solve_seating", base],
      ["revise_proposal", { ...base, withdraw: true }],
    ],
    outcome:
      "The Ellerys sit together, so the seating is refused with the rules that clash. The agent withdraws its rules.",
    check([, , refused], _plan, { workspace }) {
      expect(refused).toMatchObject({
        code: "NO_REPAIR",
        causes: expect.arrayContaining([expect.stringMatching(/Lily Tran.*apart/)]),
      });
      expect(workspace.state.proposal).toBeUndefined();
    },
  },
  {
    ask: "What does the caterer need to know? And who are the vegans?",
    plan: "gala",
    steps: [
      ["get_brief", { brief: "caterer" }],
      ["find_guests", { filter: { needs: "vegan" } }],
      { does: "lets agents see diets and needs by name", act: (workspace) => workspace.shareNeeds(true) },
      ["find_guests", { filter: { needs: "vegan" } }],
    ],
    outcome: "The brief has counts by table. The names are refused as `NOT_ALLOWED` until the person shares them.",
    check([brief, refused, shared]) {
      const vegans = gala.guests.filter(({ diet }) => diet?.some((word) => /vegan/i.test(word)));
      expect(brief.lines[0]).toMatch(new RegExp(`^In all: 120 guests.* ${vegans.length} vegan`, "i"));
      expect(refused.code).toBe("NOT_ALLOWED");
      expect(shared.guests.map(({ id }) => id)).toEqual(vegans.map(({ id }) => id));
    },
  },
  {
    ask: "How many would this hall hold? Lay it out as a banquet for 40.",
    plan: "empty hall",
    steps: [
      read,
      ["generate_layout", { ...base, capacity: {} }],
      ["generate_layout", { ...base, layout: { style: "banquet", guests: 40 } }],
      approves,
      apply,
    ],
    outcome: "Each style's capacity is given without staging anything. The banquet has four tables of ten, and passes.",
    check([, { capacity }, , applied], plan) {
      expect(capacity.find(({ style }) => style === "banquet").people).toBeGreaterThanOrEqual(40);
      expect([applied.verdict, ...plan.items.flatMap(({ seats }) => seats ?? [])]).toEqual(["pass", 10, 10, 10, 10]);
    },
  },
  {
    ask: "Ten more are coming. Find them seats.",
    plan: "gala",
    steps: [read, ["generate_layout", { ...base, addSeats: { seats: 10 } }], ticksAll, approves, read, apply],
    outcome: "The plan gains at least ten seats, and still passes.",
    check(results, plan) {
      expect(results.at(-1).verdict).toBe("pass");
      expect(plan.items.reduce((sum, { seats = 0 }) => sum + seats, 0)).toBeGreaterThanOrEqual(130);
    },
  },
  {
    ask: "Start from the wedding template.",
    plan: "empty hall",
    steps: [read, ["stage_restore", { ...base, template: "wedding" }], ticksAll, approves, read, apply],
    outcome: "Changes to the building start unticked. Ticking gives a new hash, which the agent reads and applies.",
    check([, staged, , applied], plan) {
      expect([staged.weakensChecks, applied.verdict, plan.name]).toEqual([true, "pass", dinner.name]);
      expect(plan.items.filter(({ type }) => type === "table").length).toBeGreaterThan(7);
    },
  },
  {
    ask: "What did I just change? Put it back.",
    plan: "gala",
    steps: [
      read,
      edits("moves Table 12", { type: "move", ids: ["table-12"], by: [400, 0] }),
      ["get_activity", { since: REVISION }],
      ["stage_restore", { ...base, undo: 1 }],
      approves,
      apply,
    ],
    outcome: "The activity tells of the move. Once the undo is approved and applied, the plan is as it was.",
    check([, { entries }], plan) {
      expect(entries).toMatchObject([{ by: "person", text: "Table 12 moves 400 mm right." }]);
      expect(plan).toEqual(gala);
    },
  },
  {
    ask: "Move the west bar half a metre to the right.",
    plan: "gala",
    steps: [
      read,
      edits("locks the bar meanwhile", { type: "lock", ids: ["bar-west"] }),
      ...Array(2).fill(layoutChanges({ type: "move", ids: ["west bar"], by: ["0.5 m", 0] })),
    ],
    outcome:
      "The first try is refused as `STATE_CHANGED`, and says that the person locked the bar. The second is refused as `LOCKED`.",
    check([, stale, locked]) {
      expect(stale).toMatchObject({
        code: "STATE_CHANGED",
        summary: expect.stringContaining("By the person: West bar is locked"),
      });
      expect(locked).toMatchObject({ code: "LOCKED", summary: expect.stringContaining("only a person can unlock") });
    },
  },
  {
    ask: "Write the plan up for the venue, with its receipt.",
    plan: "gala",
    steps: [
      ["get_brief", { brief: "markdown" }],
      ["get_brief", { brief: "markdown", page: 2 }],
      ["verify_layout", {}],
    ],
    outcome: "The plan comes as pages of Markdown that name no guest, and the receipt records its verdict.",
    check([first, second, verified]) {
      expect([first.lines[0], second.page, verified.verdict]).toEqual(["# Gala dinner for 120", 2, "pass"]);
    },
  },
];
