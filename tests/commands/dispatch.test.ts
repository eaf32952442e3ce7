import fc from "fast-check";
import { expect, test } from "vitest";
import { commandSchema, dispatch } from "../../src/commands/dispatch.ts";
import { shift, worker } from "../crew/crew.ts";
import { box, expectSound, furnished, itemIn, refusal } from "../support/editing.ts";

test("a list of commands applies whole or not at all", () => {
  const commands = [
    { type: "move", ids: ["t1"], by: [1, 1] },
    { type: "remove", ids: ["gone"] },
  ];
  expect(dispatch(furnished(), commands, "person")).toEqual({
    ok: false,
    code: "INVALID_INPUT",
    message: 'The plan has no item with the id "gone".',
  });
});

test("an unknown command or key is refused by name", () => {
  expect(refusal(furnished(), { type: "explode" })).toMatch(/not "explode"/);
  expect(refusal(furnished(), { type: "move", ids: ["t1"], bye: [1, 1] })).toMatch(/unknown key "bye"/);
});

const { items } = furnished();
const allIds = items.map(({ id }) => id);
const id = fc.constantFrom(...allIds);
const ids = (least) => fc.subarray(allIds, { minLength: least, maxLength: least + 2 });
const length = fc.integer({ min: -50_000, max: 200_000 }).map((tenths) => tenths / 10);
const size = fc.integer({ min: 1, max: 9000 });
const point = fc.tuple(length, length);
const angle = fc.integer({ min: -720, max: 720 });
const corners = fc.oneof(
  fc.array(point, { minLength: 2, maxLength: 5 }),
  fc.tuple(point, size, size).map(([[x, y], width, depth]) => box(x, y, x + width, y + depth)),
);
const fields = fc.constantFrom(
  { locked: null },
  { locked: false, label: "x" },
  { x: 5 },
  { seats: 0 },
  { label: "New" },
  { attachedTo: "t1" },
  { thickness: 300 },
);

/** The plan as it might come back from elsewhere: with no locks, and perhaps no guests, note or hatch. */
const otherCopy = fc.subarray(["guests", "note", "hatch"]).map((gone) => ({
  ...furnished(),
  ...crew,
  items: items.filter(({ id }) => !gone.includes(id)),
  ...(gone.includes("guests") && { guests: [], rules: [] }),
}));

const guest = fc.constantFrom("g1", "g2");
const guests = fc.subarray(["g1", "g2"], { minLength: 1 });
const place = fc.record(
  { guest, table: fc.constantFrom("t1", "t2"), seat: fc.integer({ min: 1, max: 3 }) },
  { requiredKeys: ["guest", "table"] },
);
const one = (record) => record.map((only) => [only]);

/** Ann is pinned to Monday's shift, and Bo has Tuesday's. */
const crew = {
  rota: { timeZone: "Europe/London" },
  workers: [worker("Ann"), worker("Bo")],
  shifts: [shift("8 09:00-15:00", { id: "mon", headcount: 2 }), shift("9 09:00-15:00", { id: "tue", at: "lane" })],
  assignments: [
    { id: "a1", shift: "mon", worker: "Ann", pinned: true },
    { id: "a2", shift: "tue", worker: "Bo" },
  ],
};
const [workerId, shiftId, assignmentId] = [crew.workers, crew.shifts, crew.assignments].map((records) =>
  fc.constantFrom(...records.map(({ id }) => id)),
);

const ARGUMENTS = {
  "set-rota": { rota: fc.constantFrom({ timeZone: "UTC" }, { ...crew.rota, figures: { rest: 1 } }) },
  "add-workers": { workers: one(fc.constantFrom(worker("Ann"), worker("Cy"))) },
  "update-workers": { workers: one(fc.record({ id: workerId, maxHours: fc.constantFrom(10, null) })) },
  "remove-workers": { ids: one(workerId) },
  "add-shifts": { shifts: one(fc.constantFrom(crew.shifts[0], shift("10 22:00-04:00"))) },
  "update-shifts": { shifts: one(fc.record({ id: shiftId, start: fc.constantFrom("08:00", "16:00") })) },
  "repeat-shifts": { ids: one(shiftId), dates: one(fc.constantFrom("2027-03-09", "2027-03-28")) },
  "remove-shifts": { ids: one(shiftId) },
  assign: {
    places: one(
      fc.record({ shift: shiftId, worker: workerId, replaces: assignmentId }, { requiredKeys: ["shift", "worker"] }),
    ),
  },
  unassign: { ids: one(assignmentId) },
  "pin-assignments": { ids: one(assignmentId) },
  "unpin-assignments": { ids: one(assignmentId) },
  "add-guests": { guests: one(fc.constantFrom("g1", "g3").map((id) => ({ id, name: "Ann" }))) },
  "update-guests": { guests: one(fc.record({ id: guest, meal: fc.constantFrom("Fish", null) })) },
  "remove-guests": { ids: guests },
  seat: { places: one(place) },
  unseat: { ids: guests },
  swap: { pairs: fc.constant([["g1", "g2"]]) },
  pin: { ids: guests },
  unpin: { ids: guests },
  "add-rules": { rules: one(guests.map((guests) => ({ id: "r2", type: "apart", guests }))) },
  "update-rules": { rules: one(guests.map((guests) => ({ id: "r1", type: "together", guests }))) },
  "remove-rules": { ids: fc.constant(["r1"]) },
  move: { ids: ids(1), by: point, turn: angle },
  place: { id, x: length, y: length, rotation: angle },
  add: {
    items: fc.tuple(fc.constantFrom(...items), fc.constantFrom("new", "t1")).map(([item, id]) => [{ ...item, id }]),
  },
  remove: { ids: ids(1) },
  update: { ids: ids(1), set: fields },
  lock: { ids: ids(1) },
  unlock: { ids: ids(1) },
  "lock-shell": {},
  "unlock-shell": {},
  resize: { ids: ids(1), width: size, depth: size },
  reshape: { id: fc.constantFrom("wall", "lane", "piano", "dais"), points: corners },
  outline: { outline: corners },
  paste: { items: fc.subarray(items, { minLength: 1 }), by: point },
  duplicate: { ids: ids(1), by: point },
  repeat: { ids: ids(1), columns: fc.integer({ min: 1, max: 3 }), rows: fc.constant(2), pitch: point },
  align: { ids: ids(2), edge: fc.constantFrom("left", "centre", "right", "top", "middle", "bottom") },
  distribute: { ids: ids(3), axis: fc.constantFrom("x", "y") },
  replace: { plan: otherCopy },
  renumber: { from: size },
  settings: { limits: fc.constantFrom({}, { "route-width": 5 }), units: fc.constant("imperial") },
};
const commandOf = (type) => fc.record(ARGUMENTS[type]).map((rest) => ({ type, ...rest }));
const anyCommand = fc.oneof(...Object.keys(ARGUMENTS).map(commandOf));

const partlyLocked = fc.tuple(fc.subarray(allIds, { maxLength: 4 }), fc.boolean()).map(([locked, roomLocked]) => {
  const plan = { ...furnished(), ...crew };
  for (const id of locked) itemIn(plan, id).locked = true;
  if (roomLocked) plan.room.locked = true;
  return plan;
});

const withoutLock = ({ locked: _, ...rest }) => rest;

function expectLocksHeld(before, after, actor) {
  // All that a person may do to a locked thing is unlock it.
  const kept = actor === "agent" ? (record) => record : withoutLock;
  for (const item of before.items.filter(({ locked }) => locked))
    expect(kept(itemIn(after, item.id))).toEqual(kept(item));
  if (before.room.locked) expect(kept(after.room)).toEqual(kept(before.room));
  if (actor === "person") return;
  expect(after.guests.find(({ id }) => id === "g1")).toMatchObject(before.guests[0]);
  expect(after.limits).toEqual(before.limits);
  expect(after.assignments).toContainEqual(before.assignments[0]);
  expect(after.rota).toEqual(before.rota);
}

test("the properties below try every command", () => {
  const types = commandSchema.options.flatMap(({ shape }) => shape.type.options ?? [shape.type.value]);
  expect(Object.keys(ARGUMENTS).sort()).toEqual(types.sort());
});

test.each(Object.keys(ARGUMENTS))("whatever %s commits keeps locks and pins, loads again and undoes", (type) => {
  const lists = fc.tuple(fc.array(anyCommand, { maxLength: 1 }), commandOf(type)).map((parts) => parts.flat());
  let committed = 0;
  fc.assert(
    fc.property(partlyLocked, lists, fc.constantFrom("person", "agent"), (plan, commands, actor) => {
      const outcome = dispatch(plan, commands, actor);
      if (!outcome.ok) return;
      committed++;
      expectLocksHeld(plan, outcome.plan, actor);
      expectSound(plan, outcome);
    }),
    { seed: 20, numRuns: 120 },
  );
  expect(committed).toBeGreaterThan(5);
});
