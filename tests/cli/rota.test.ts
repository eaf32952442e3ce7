import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { auditRota, parsePlan } from "../../src/index.ts";
import { rota, worker } from "../crew/crew.ts";
import { smallHall } from "../support/small-hall.ts";
import { expectRefusal, file, floorproof, newPath } from "./run.ts";

const CLINIC = "layouts/clinic.json";
const planIn = (path) => parsePlan(readFileSync(path, "utf8"));

test("the clinic's rota is audited, mended and filled, and its last gap is explained", async () => {
  const audited = await floorproof("audit-rota", CLINIC);
  expect(audited).toMatchObject({ status: 1, stdout: expect.stringMatching(/^FAIL .*9 hours.*fails \(38 of 51/s) });
  const [mended, filled] = [newPath(), newPath()];
  expect(await floorproof("mend-rota", CLINIC, "--out", mended)).toMatchObject({ status: 0 });
  const filling = await floorproof("fill-rota", mended, "--objective", "cost", "--out", filled, "--json");
  expect(filling.status).toBe(1);
  expect(auditRota(planIn(filled))).toMatchObject({ verdict: "review", open: 1 });
  const cover = await floorproof("find-cover", filled, JSON.parse(filling.stdout).unfilled[0].shift);
  expect(cover).toMatchObject({ status: 1, stdout: expect.stringContaining("Amara Nwosu has time off then.") });
}, 30_000);

test("a rota that can be filled passes", async () => {
  const [plan, out] = [file(rota([worker("Ann")], ["8 09:00-13:00"])), newPath()];
  expect(await floorproof("find-cover", plan, "8 09:00-13:00")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Ann would have"),
  });
  expect(await floorproof("fill-rota", plan, "--out", out)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Ann works Server"),
  });
  expect(await floorproof("audit-rota", out)).toMatchObject({ status: 0 });
});

test("a plan with no rota, an unknown id and an output over the input are refused", async () => {
  await expectRefusal(["audit-rota", file(smallHall())], /has no shifts/);
  await expectRefusal(["find-cover", CLINIC, "nothing"], /no shift with the id/);
  await expectRefusal(["find-cover", CLINIC, "mon-early-check-in", "--instead", "amara"], /is not on that shift/);
  await expectRefusal(["mend-rota", CLINIC, "--worker", "zed", "--out", newPath()], /no worker with the id/);
  const copy = file(planIn(CLINIC));
  await expectRefusal(["mend-rota", copy, "--out", copy], /never overwritten/);
});

test("import-crew asks how dates are written, and then brings a plan up to date", async () => {
  const [list, out] = [file("Name;Job;Time off;Shoe\nHugh Tennant;;03/04/2027;9\nAnn Lee;nurse;;5"), newPath()];
  await expectRefusal(["import-crew", list], /Cell C2.*--dates day-first/);
  const { status, stdout } = await floorproof(
    "import-crew",
    list,
    "--plan",
    CLINIC,
    "--dates",
    "month-first",
    "--out",
    out,
  );
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringContaining("15 people in all. 1 new person and 1 changed."),
  });
  const { workers } = planIn(out);
  expect(workers.find(({ id }) => id === "hugh").timeOff).toEqual([{ date: "2027-03-04" }]);
  expect(workers.at(-1)).toMatchObject({ name: "Ann Lee", roles: ["Nurse"] });
});
