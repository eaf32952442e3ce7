import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import ICAL from "ical.js";
import { describe, expect, test } from "vitest";
import { makeExport } from "../../../src/exchange/export/export.ts";
import { audiencesOf, readAudience } from "../../../src/exchange/rota/audience.ts";
import { writePublication } from "../../../src/exchange/rota/files.ts";
import { handoutsOf, hashOf, publishRota, verifyReceipt, withoutPeople } from "../../../src/index.ts";
import { rota, shift, worker } from "../../crew/crew.ts";
import { readPdf } from "../../support/paper.ts";
import { clinic, nudge, workspaceOn } from "../../support/workspace.ts";

const everyone = (plan) => plan.workers.map(({ id }) => id);
const published = (plan, { note = "", to = everyone(plan), at = "2027-03-01T09:00:00Z" } = {}) =>
  publishRota(plan, { note, to }, { issuedAt: new Date(at) });
const eventsIn = (calendar) =>
  new ICAL.Component(ICAL.parse(calendar)).getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
const readFont = (file) => readFile(`src/app/public/fonts/${file}`);

const textOf = async (pdf) => (await readPdf(pdf)).map(({ text }) => text);

describe("the receipt", () => {
  test("records the rota's own verdict, verifies, and names nobody", async () => {
    const { receipt } = await published(clinic, { note: "Thanks, Amara!\r\n", to: ["amara", "hugh", "amara"] });
    expect(receipt.body).toMatchObject({
      verdict: "fail",
      rules: { rota: "fail" },
      publication: { recipients: 2, noteHash: await hashOf("Thanks, Amara!") },
    });
    expect(await verifyReceipt(receipt, clinic)).toMatchObject({ ok: true, publication: { recipients: 2 } });
    for (const { id, name } of clinic.workers) expect(JSON.stringify(receipt)).not.toMatch(RegExp(`${id}|${name}`));
    expect((await verifyReceipt(receipt, { ...clinic, assignments: [] })).ok).toBe(false);
    expect((await verifyReceipt(receipt, withoutPeople(clinic))).ok).toBe(false);
  });

  test.each([
    [clinic, { to: [] }, /at least one/],
    [clinic, { to: ["zed"] }, /nobody with the id "zed"/],
    [clinic, { note: "a".repeat(1001) }, /1000 characters/],
    [rota([worker("Ann")], []), {}, /no shifts/],
  ])("is refused when it would mean nothing (%#)", (plan, circular, cause) =>
    expect(published(plan, circular)).rejects.toThrow(cause),
  );

  test("joins the chain, never stands in for the room's, and is refused whole if the plan changes", async () => {
    const workspace = workspaceOn(clinic);
    const publish = (plan, context) => publishRota(plan, { note: "", to: ["hugh"] }, context);
    const first = await workspace.receipt();
    const second = await workspace.publish(workspace.state.revision, publish);
    expect(second.receipt.body.previousHash).toBe(first.receipt.hash);
    expect((await workspace.receipt()).receipt).toBe(first.receipt);
    expect(workspace.state.activity.at(-1).text).toBe("Published the rota for 1 person.");

    const late = workspace.publish(workspace.state.revision, publish);
    workspace.edit(nudge(clinic.items.find(({ type, locked }) => type === "fixture" && !locked).id), "Move");
    expect(await late).toMatchObject({ ok: false, code: "STATE_CHANGED" });
    expect(workspace.state.receipts).toHaveLength(2);
  });
});

describe("a person's message and calendar", () => {
  test("have their own shifts, and nothing of anyone else", async () => {
    const handouts = handoutsOf([await published(clinic)]);
    expect(handouts).toHaveLength(14);
    for (const { worker: id, message, calendar = "" } of handouts) {
      const own = clinic.assignments.filter(({ worker }) => worker === id);
      // London is on UTC in early March.
      const starts = clinic.shifts
        .filter((each) => own.some(({ shift }) => shift === each.id))
        .map(({ date, start }) => `${date}T${start}:00Z`);
      expect(calendar ? eventsIn(calendar).map(({ startDate }) => `${startDate}`) : []).toEqual(starts.sort());
      expect(message.match(/^- /gm) ?? []).toHaveLength(own.length);
      for (const other of clinic.workers.filter((other) => other.id !== id)) {
        expect(message + calendar).not.toContain(other.name);
      }
    }
  });

  test("are right across midnight on the night that the clocks go forward", async () => {
    const plan = rota([worker("Ann")], ["27 22:00-06:00"], { Ann: ["27 22:00-06:00"] });
    const [{ message, calendar }] = handoutsOf([await published(plan)]);
    const [{ startDate, endDate }] = eventsIn(calendar);
    expect(`${startDate} ${endDate}`).toBe("2027-03-27T22:00:00Z 2027-03-28T05:00:00Z");
    expect(message).toContain("- Saturday 27 March, 22:00–06:00 next day: Server, 30-minute break");
    expect(message).toContain("1 shift and 6.5 hours of work");
  });

  test("keep users' text as text", async () => {
    const note = `a;b,c\\d\nEND:VEVENT\nBEGIN:VEVENT ${"é😀".repeat(60)}`;
    const odd = shift("8 09:00-12:00", { id: "x\r\nATTENDEE:evil", role: "Bar;\nSTATUS:CANCELLED" });
    const crew = [worker("a", { name: "../../CON" }), worker("b", { name: "con" })];
    const [first, second] = handoutsOf([await published(rota(crew, [odd], { a: [odd.id] }), { note })]);
    const [event, ...others] = eventsIn(first.calendar);
    expect(others).toEqual([]);
    expect(event.description).toContain(note);
    expect(event.attendees).toEqual([]);
    expect(event.component.getFirstPropertyValue("status")).toBe("CONFIRMED");
    expect([first.fileName, second.fileName]).toEqual(["Shifts for CON", "Shifts for con 2"]);
    expect(second).not.toHaveProperty("calendar");
    expect(second.message).toContain("You have no shifts");
  });

  test("say what changed since that person's last, and cancel only what is still to come", async () => {
    const [past, lost, moved, gained] = ["8 09:00-13:00", "10 09:00-13:00", "11 09:00-13:00", "12 09:00-13:00"];
    const crew = ["Ann", "Bo", "Cy"].map((id) => worker(id));
    const first = await published(rota(crew, [past, lost, moved, gained], { Ann: [past, lost, moved], Bo: [moved] }));
    const plan = rota(crew, [lost, shift(moved, { end: "14:00" }), gained], { Ann: [moved, gained] });
    const audiences = audiencesOf(plan, [first], 0);
    expect(audiences).toEqual({ affected: ["Ann", "Bo"], working: ["Ann"], everyone: ["Ann", "Bo", "Cy"] });

    const second = await published(plan, { to: ["Ann"], at: "2027-03-09T09:00:00Z" });
    const [{ message, calendar }] = handoutsOf([first, second]);
    expect(message).toMatch(
      /11 March.*\(changed\)\n.*12 March.*\(new\)\n\nYou no longer work:\n- Wednesday 10 March.*\n\n/,
    );
    const [were, are] = [handoutsOf([first])[0].calendar, calendar].map(eventsIn);
    expect(
      are.map(({ uid, sequence, component }) => [
        were.findIndex((old) => old.uid === uid),
        sequence,
        component.getFirstPropertyValue("status"),
      ]),
    ).toEqual([
      [2, 1, "CONFIRMED"],
      [-1, 1, "CONFIRMED"],
      [1, 1, "CANCELLED"],
    ]);
    expect(audiencesOf(plan, [first, second], 0).affected).toEqual(["Bo"]);
  });
});

test("weeks that are over are not handed out, and deleting them is news to nobody", async () => {
  const [past, coming] = ["8 09:00-13:00", "16 09:00-13:00"];
  const at = "2027-03-17T09:00:00Z";
  const first = await published(rota([worker("Ann")], [past, coming], { Ann: [past, coming] }), { at });
  expect(handoutsOf([first])).toMatchObject([{ shifts: 1, message: expect.not.stringContaining("8 March") }]);
  expect(audiencesOf(rota([worker("Ann")], [coming], { Ann: [coming] }), [first], Date.parse(at)).affected).toEqual([]);
});

test("who gets it is read from words, and an unknown id chooses nobody", () => {
  const audiences = audiencesOf(clinic, [], 0);
  expect(readAudience(" Everyone", audiences).to).toHaveLength(14);
  expect(readAudience("", audiences).to).toEqual(audiences.working);
  expect(readAudience("hugh, amara,hugh,", audiences).to).toEqual(["hugh", "amara"]);
  expect(readAudience("hugh, zed", audiences)).toEqual({ to: [], unknown: ["zed"] });
});

describe("the files", { timeout: 30_000 }, () => {
  const write = async (plan, format, circular?) =>
    (await writePublication({ publications: [await published(plan, circular)], format }, { readFont })).bytes;

  test("print each week on a page of its own, with its open places", async () => {
    const shifts = ["8 09:00-13:00", shift("16 18:00-01:00", { headcount: 3 })];
    const plan = rota([worker("Zoë"), worker("Bo")], shifts, { Zoë: [shifts[0]], Bo: [shifts[1].id] });
    const [first, second, ...more] = await textOf(await write(plan, "pdf", { note: "Wear black." }));
    expect(more).toEqual([]);
    expect(first).toMatch(/Wear black\..*Monday 8 March.*Zoë 09:00–13:00 Server/);
    expect(first).not.toMatch(/Bo|Open places/);
    expect(second).toMatch(/Bo 18:00–01:00 next day.*Open places.*2 × Server.*Published 1 Mar 2027/);
  });

  test("print a draft until the rota is published, and again once it changes", async () => {
    const receipts = [await published(clinic)];
    const printed = (plan, options) => makeExport(plan, "rota-pdf", options, { readFont });
    expect(await printed(clinic, {})).toMatchObject({ draft: true });
    expect(await printed(clinic, { receipts })).toMatchObject({ draft: false });
    expect(await printed({ ...clinic, assignments: [] }, { receipts })).toMatchObject({ draft: true });
    await expect(printed(withoutPeople(clinic), {})).rejects.toThrow(/no shifts/);
  });

  test("are the same whatever anyone is paid, and whatever else is private", async () => {
    const secrets = { payRate: 98.76, notes: "On probation", email: "private@example.org" };
    const other = { ...clinic, workers: clinic.workers.map((each) => ({ ...each, ...secrets })) };
    const [plain, secret] = await Promise.all(
      [clinic, other].map(async (plan) => {
        const {
          "Rota.pdf": pdf,
          "receipt.json": receipt,
          ...rest
        } = unzipSync(await write(plan, "zip", { to: ["amara", "gosia"] }));
        expect(strFromU8(receipt)).not.toMatch(/98\.76|probation|example\.org/);
        const texts = Object.entries(rest).map(([name, bytes]) => `${name}\n${strFromU8(bytes)}`);
        return [...texts, ...(await textOf(pdf))].map((text) => text.replace(/(UID:|Version )[0-9a-f]+/g, ""));
      }),
    );
    expect(secret).toEqual(plain);
    expect(plain.slice(0, 4).map((text) => text.split("\n")[0])).toEqual(
      ["Amara Nwosu", "Małgorzata Zielińska"].flatMap((name) => [`Shifts for ${name}.txt`, `Shifts for ${name}.ics`]),
    );
  });
});
