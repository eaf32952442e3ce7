import { expect, test } from "vitest";
import { guestAt, spotAt } from "../../../src/app/guests/plan/hit.ts";
import { sceneOf } from "../../../src/drawing/scene.ts";
import { supper } from "../../support/supper.ts";

const scene = sceneOf(supper());
const pointer = (x, y, zoom = 0.05) => ({ at: [x, y], zoom });

test("a chair means its seat; the top and the floor between chairs mean the table", () => {
  expect(spotAt(scene, pointer(6000, 4050))).toEqual({ table: "t1", seat: 2 });
  expect(spotAt(scene, pointer(5000, 3300))).toEqual({ table: "t1" });
  expect(spotAt(scene, pointer(5700, 3300))).toEqual({ table: "t1" });
  expect(spotAt(scene, pointer(7500, 4000))).toBeUndefined();
});

test("from too far away to tell chairs apart, nobody is picked up", () => {
  expect(guestAt(scene, pointer(5000, 3000))?.id).toBe("tom");
  expect(guestAt(scene, pointer(5000, 3000, 0.01))).toBeUndefined();
  expect(spotAt(scene, pointer(5000, 3000, 0.01))).toEqual({ table: "t1" });
});
