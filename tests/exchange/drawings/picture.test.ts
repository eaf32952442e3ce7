import { expect, test } from "vitest";
import { takePictures, withPictures } from "../../../src/app/storage/pictures.ts";
import { Courier } from "../../../src/app/worker/parcel.ts";
import { audit } from "../../../src/audit/audit.ts";
import { dispatch } from "../../../src/commands/dispatch.ts";
import { planOverPicture, withPictureUnder } from "../../../src/exchange/drawings/picture.ts";
import { formatPlan, loadPlan, parsePlan } from "../../../src/plan/parse.ts";
import { changesAffecting } from "../../../src/receipts/bearing.ts";
import { withoutPeople } from "../../../src/receipts/without-people.ts";
import { entrance, room } from "../../support/rooms.ts";

const picture = { jpeg: `/9j/${"A".repeat(100_000)}` };
const measured = { picture, size: [800, 600], known: { from: [-300, -200], to: [300, -200], length: 30_000 } };
const SETTINGS = { name: "Ballroom", pack: "essentials", units: "metric" };
const bare = room("essentials", 6000, 5000, [entrance("main", 0, 2500)]);
const traced = withPictureUnder(bare, measured);

test("two points and their distance set a picture's size, and confirm its scale", () => {
  const plan = planOverPicture(measured, SETTINGS);
  expect(plan.underlay).toMatchObject({ x: 20_000, y: 15_000, width: 40_000, depth: 30_000 });
  expect(plan.scale.confirmed).toEqual({ from: [5000, 5000], to: [35_000, 5000], length: 30_000 });
  expect(audit(plan).rules.scale).toBe("pass");
  expect(parsePlan(formatPlan(plan))).toEqual(plan);
});

test("a crooked scan is straightened along the known length", () => {
  const known = { from: [10, -200], to: [-10, 200], length: 10_000 };
  const { underlay, scale } = planOverPicture({ ...measured, known, straighten: true }, SETTINGS);
  expect(underlay.rotation).toBe(-2.86);
  expect(Math.abs(scale.confirmed.from[0] - scale.confirmed.to[0])).toBeLessThan(1);
});

test("a picture does not confirm another drawing's scale", () => {
  expect(audit(withPictureUnder({ ...bare, scale: { source: "dxf" } }, measured)).rules.scale).toBe("review");
});

test.each([
  ["https://example.com/plan.png", /underlay.picture.jpeg is not a JPEG/],
  [`/9j/${"A".repeat(16_000_000)}`, /at most 16000000 characters/],
])("a plan's picture must be a JPEG of a bearable size (%#)", (jpeg, message) => {
  expect(() => loadPlan({ ...traced, underlay: { ...traced.underlay, picture: { jpeg } } })).toThrow(message);
});

test("only a person changes the picture, which outdates no sign-off and is not shared", () => {
  const plan = { ...traced, underlay: { ...traced.underlay, x: 0 } };
  expect(dispatch(traced, [{ type: "replace", plan }], "agent")).toMatchObject({ code: "NOT_ALLOWED" });
  expect(changesAffecting("layout", traced, plan)).toEqual([]);
  expect(withoutPeople(traced)).not.toHaveProperty("underlay");
});

test("storage keeps one picture for all of a plan's copies and undo steps", () => {
  const { plan, patch } = dispatch(
    traced,
    [{ type: "replace", plan: { ...traced, underlay: { ...traced.underlay, x: 0 } } }],
    "person",
  );
  const snapshot = { plan, history: { past: [{ patch }] }, receipts: [{ plan: structuredClone(traced) }] };
  const { rest, pictures } = takePictures(snapshot);
  expect(JSON.stringify(rest).length).toBeLessThan(3000);
  expect(Object.values(pictures)).toEqual([picture]);
  expect(withPictures(rest, pictures)).toEqual(snapshot);
  expect(takePictures(bare).rest).toBe(bare);
});

test("a worker is sent the picture once", () => {
  const courier = new Courier();
  courier.pack(traced);
  const { plan } = dispatch(traced, [{ type: "settings", name: "Renamed" }], "person");
  expect(JSON.stringify(courier.pack(plan)).length).toBeLessThan(1000);
});
