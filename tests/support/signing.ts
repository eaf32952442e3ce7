import { accept, checkPart, createKeys, signOff } from "../../src/index.ts";
import { smallHall } from "./small-hall.ts";

export const issuedAt = new Date("2026-05-01T09:30:00Z");
export const signer = { name: "Ana Ruiz", role: "Duty manager" };

/** Everything personal in `plantedHall`. */
export const PLANTED =
  /imogen|thwaite|bashir|oyelaran|zo[eë]\b|coeliac|larkspur|lawsuit|epilep|hoist|piotr|wrzesniak|probation|feud|田中/i;

/** A hall with people in every place that can hold them, a broken seating rule and a broken rota. */
export function plantedHall() {
  const hall = smallHall({
    name: "Imogen and Bashir's supper",
    guests: [
      { id: "imogen-thwaite", name: "Imogen Thwaite", table: "t2", seat: 3, wheelchair: true, needs: ["hoist"] },
      { id: "bashir-id", name: "Bashir Oyelaran", table: "t2", diet: ["coeliac"], tags: { firm: "Larkspur" } },
      { id: "g3", name: "Zoë Marsh", table: "t1", notes: "has epilepsy", email: "zoe@larkspur.example" },
      { id: "g4", name: "田中花子", table: "t1" },
    ],
    rules: [{ id: "feud", type: "apart", guests: ["imogen-thwaite", "bashir-id"], note: "lawsuit" }],
    journeys: [{ id: "j", label: "Zoe's way in", stops: ["door", "desk"] }],
    rota: { timeZone: "Europe/London" },
    workers: [{ id: "piotr-id", name: "Piotr Wrzesniak", roles: ["bar"], notes: "on probation" }],
    shifts: [{ id: "s1", date: "2027-03-08", start: "09:00", end: "13:00", role: "chef", headcount: 1 }],
    assignments: [{ id: "piotr-s1", shift: "s1", worker: "piotr-id" }],
  });
  hall.items[2].label = "田中花子さん";
  hall.items[3].label = "Thwaite family";
  hall.items.push({ id: "memo", type: "note", x: 900, y: 900, text: "Somebody here is epileptic" });
  return hall;
}

/** Signs a part, accepting whatever is found in it. */
export async function signed(plan, part = "layout", { reason = "Agreed", keys, previousHash, ...rest } = {}) {
  const { findings } = await checkPart(plan, part, rest.taped);
  const acceptances = findings.map((finding) => accept(plan, part, finding, "Lee Park", reason));
  return signOff(plan, { part, ...signer, acceptances, ...rest }, keys ?? (await createKeys()), {
    issuedAt,
    previousHash,
  });
}
