import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, loadPlan } from "../../../src/index.ts";
import { imported, parties, read } from "./lists.ts";

const cases = (table) =>
  test.each(table)("%s", async (_kind, text, expected) => expect(parties((await imported(text)).plan)).toBe(expected));

describe("exports", () => {
  cases([
    [
      "a household to a row",
      "Title,First Name,Last Name,Partner Title,Partner First Name,Partner Last Name,Child 1 First Name,Child 1 Last Name,Child 2 First Name,Child 2 Last Name\nDr,Ada,Voss,Mr,Kit,Voss,Bo,Voss,Cy,\n,Eli,Park,,Guest,,,,,",
      "Ada Voss + Kit Voss + Bo Voss + Cy; Eli Park + Guest of Eli Park",
    ],
    [
      "a reply for each event",
      "First Name,Last Name,Party,Rehearsal Dinner - RSVP,Reception - RSVP,Reception - Thank You Sent\nAda,Voss,Vosses,Regret,Attending,No\nKit,Voss,Vosses,Attending,Regret,No\nEli,Park,Eli Park,,No Response,\nGuest,,Eli Park,,,",
      "Ada Voss; Eli Park + Guest of Eli Park",
    ],
    ["events as headings", "First Name,Last Name,Our Wedding\nAda,Voss,Attending\nKit,Voss,Declined", "Ada Voss"],
    [
      "one order is not a party",
      "Order #,First Name,Last Name,Email,Quantity,Attendee #,Attendee Status\n7,Ada,Voss,a@x.org,1,71,Attending\n7,Ada,Voss,a@x.org,1,72,Checked In\n8,Kit,Lund,k@x.org,1,81,Refunded",
      "Ada Voss; Ada Voss",
    ],
    [
      "the attendee, not the buyer",
      "Order ID,Buyer first name,Buyer last name,Attendee first name,Attendee last name,Ticket quantity\n7,Ada,Voss,Ada,Voss,2\n7,Ada,Voss,Kit,Lund,2",
      "Ada Voss; Kit Lund",
    ],
    [
      "an order of several tickets",
      "Order #,Buyer Name,Tickets\n7,Ada Voss,3",
      "Ada Voss + Guest of Ada Voss + Guest 2 of Ada Voss",
    ],
    [
      "machine headings",
      "api_id,name,first_name,last_name,email,created_at,approval_status,checked_in_at\ng1,Ada Voss,Ada,Voss,a@x.org,2026-01-02,approved,\ng2,Kit,,,k@x.org,2026-01-02,pending_approval,\ng3,Eli Park,Eli,Park,e@x.org,2026-01-02,declined,",
      "Ada Voss; Kit",
    ],
    [
      "a form's questions",
      'Timestamp,What is your name?,Will you be attending?,Will you bring a plus one?,Name of your plus one\n1/2/26,Ada Voss,Joyfully accepts,Yes,Kit Lund\n1/2/26,Eli Park,"Sorry, can\'t make it",No,\n1/2/26,Bo Ek,"Yes, I\'ll be there",Yes,',
      "Ada Voss + Kit Lund; Bo Ek + Guest of Bo Ek",
    ],
    [
      "a calendar's replies",
      "Name\tAttendance\tResponse\nAda Voss\tRequired Attendee\tAccepted\nKit Lund\tOptional Attendee\tDeclined\nEli Park\tRequired Attendee\tNone",
      "Ada Voss; Eli Park",
    ],
    [
      "a partner's own reply",
      "Name,RSVP,Partner Name,Partner RSVP\nAda Voss,No,Kit Voss,Yes\nEli Park,Yes,Bo Ek,No",
      "Kit Voss; Eli Park",
    ],
    [
      "numbered guests",
      "Guest 1,Guest 2,Guest 3\nAda Voss,Kit Voss,Bo Voss\nEli Park,,",
      "Ada Voss + Kit Voss + Bo Voss; Eli Park",
    ],
    [
      "camel case",
      "firstName,lastName,plusOnesAllowed,groupId\nAda,Voss,1,a\nEli,Park,0,b",
      "Ada Voss + Guest of Ada Voss; Eli Park",
    ],
  ]);
});

describe("spreadsheets", () => {
  cases([
    ["an event's own name", "Name,The Big Night\nAda Voss,Attending\nKit Lund,Declined", "Ada Voss"],
    [
      "noes that are no reply",
      "Name,Wedding party,Attending brunch?,RSVP received,Checked in\nAda Voss,no,no,no,no",
      "Ada Voss",
    ],
    ["a tick for a child", "Name,Child\nAda Voss,no\nBo Voss,yes", "Ada Voss; Bo Voss"],
    [
      "a guest's name beside the host's",
      "First name,Last name,Guest first name,Guest last name\nAda,Voss,Kit,Lund",
      "Ada Voss + Kit Lund",
    ],
    ["a possessive heading", "Name,Plus one's name\nAda Voss,Kit Lund", "Ada Voss + Kit Lund"],
    ["a host by name", "Name,Guest of\nAda Voss,\nEli Park,\nKit Lund,ada voss", "Ada Voss + Kit Lund; Eli Park"],
    [
      "a party in words",
      "Name,Party\nAda Voss,Party of 2\nEli Park,Party of 2",
      "Ada Voss + Guest of Ada Voss; Eli Park + Guest of Eli Park",
    ],
    [
      "one name with marks in it",
      'Name,RSVP\n"Ada\nVoss",y\n"Kit Lund, Treasurer",y\n#REF!,y',
      "Ada Voss; Kit Lund, Treasurer",
    ],
    ["parts with marks in them", 'First,Last\n"Ada, Dr",Voss - Lund', "Ada, Dr Voss - Lund"],
    [
      "a plus-one column",
      "Name,+1\nAda Voss,yes\nKit Lund,no\nEli Park,Bo Ek\nCy Orr,2\nDi Fox,TBC",
      "Ada Voss + Guest of Ada Voss; Kit Lund; Eli Park + Bo Ek; Cy Orr + Guest of Cy Orr + Guest 2 of Cy Orr; Di Fox + Guest of Di Fox",
    ],
    [
      "a size on every row of a party",
      "Name,Household,Party size\nAda Voss,Voss,3\nKit Voss,voss,3\nEli Park,,1",
      "Ada Voss + Guest of Ada Voss + Kit Voss; Eli Park",
    ],
    [
      "adults and children",
      "Name,Adults,Children\nAda & Kit Voss,2,1\nEli Park,1,0",
      "Ada Voss + Kit Voss + Child of Ada Voss; Eli Park",
    ],
    ["children by name", 'Name,Spouse,Children\nAda Voss,Kit Voss,"Bo, Cy"', "Ada Voss + Kit Voss + Bo + Cy"],
    ["guests who are extra", "Name,Guests\nAda Voss,1\nEli Park,0", "Ada Voss + Guest of Ada Voss; Eli Park"],
    [
      "a number attending",
      "Name,Number invited,Number attending\nAda Voss,3,2\nEli Park,2,0",
      "Ada Voss + Guest of Ada Voss",
    ],
    [
      "a group that is a camp",
      "Name,Group\nAda Voss,Work\nKit Lund,Work\nEli Park,Bride's family",
      "Ada Voss; Kit Lund; Eli Park",
    ],
    [
      "a group that is a household",
      "Name,Group\nAda Voss,Voss\nEli Park,Park\nKit Voss,Voss",
      "Ada Voss + Kit Voss; Eli Park",
    ],
    ["name and surname", "Surname,Name\nVoss,Ada\nvan Dijk,Kit & Bo", "Ada Voss; Kit van Dijk + Bo van Dijk"],
    [
      "surname first",
      'Name,RSVP\n"Voss, Ada",y\n"García López, María José",y\n"Lund, Kit",y\n"Eli Park, Jr.",y',
      "Ada Voss; María José García López; Kit Lund; Eli Park, Jr.",
    ],
    ["German", "Name;Vorname;Zusage;Begleitung\nVoß;Ada;ja;Kit Lund\nPark;Eli;nein;", "Ada Voß + Kit Lund"],
    ["French", "Nom;Prénom;Réponse\nRoux;Ada;Oui\nPark;Eli;Non", "Ada Roux"],
    [
      "titles, sections and totals",
      "Our guests,,\n,,\nName,RSVP,Seats\nBride's side,,\nAda Voss,Yes,1\nName,RSVP,Seats\nKit Lund,,1\nTotal,,2",
      "Ada Voss; Kit Lund",
    ],
    ["no headings", "Ada\tVoss\ta@x.org\tattending\nKit\tLund\tk@x.org\tdeclined", "Ada Voss"],
    ["no headings, yes and no", "Ada Voss,yes\nKit Lund,no\nEli Park,", "Ada Voss; Eli Park"],
    ["an unknown heading for names", "Nimi,Email,RSVP\nAda Voss,a@x.org,yes", "Ada Voss"],
    ["a declined host's plus-one", "Name,RSVP\nAda Voss,no\n+1,\nKit Lund,yes\nGuest,", "Kit Lund + Guest of Kit Lund"],
    [
      "a nickname in quotes",
      'Name,RSVP\nRobert "Bob" Ek,yes\nChristopher Guest,yes',
      'Robert "Bob" Ek; Christopher Guest',
    ],
  ]);
});

describe("typed lines", () => {
  cases([
    ["one to a line", "Guest list\n\n1. Ada Voss\n2) Kit Lund\n- Eli Park\n王芳", "Ada Voss; Kit Lund; Eli Park; 王芳"],
    [
      "couples",
      "Ada and Kit Voss\nEli Park & Bo Ek\nMr. and Mrs. Cy Orr",
      "Ada Voss + Kit Voss; Eli Park + Bo Ek; Mr. Cy Orr + Mrs. Orr",
    ],
    [
      "plus-ones",
      "Ada Voss +1\nKit Lund and guest\nEli Park (+1)\nBo Ek plus one",
      "Ada Voss + Guest of Ada Voss; Kit Lund + Guest of Kit Lund; Eli Park + Guest of Eli Park; Bo Ek + Guest of Bo Ek",
    ],
    [
      "commas",
      "Ada, Kit & Bo Voss\nPark, Eli\nCy Orr, vegan\nDi Fox, no",
      "Ada Voss + Kit Voss + Bo Voss; Eli Park; Cy Orr",
    ],
    [
      "asides",
      "Ada Voss (vegan)\nKit Lund - declined\nEli Park (2)\nBo Ek (no nuts)",
      "Ada Voss; Eli Park + Guest of Eli Park; Bo Ek",
    ],
    ["one line", "Ada Voss <a@x.org>; Kit Lund <k@x.org>", "Ada Voss; Kit Lund"],
    ["one line with a detail", "Ada Voss, no nuts", "Ada Voss"],
    [
      "names that are also words",
      "Ada Going\nDinner Smith\nMay Paid\nJo Nut",
      "Ada Going; Dinner Smith; May Paid; Jo Nut",
    ],
    ["a firm", "Name\nHill & Sons\nAda Voss", "Hill & Sons; Ada Voss"],
  ]);
});

test("details are read, and ways to say none are not", async () => {
  const { guest } = await imported(
    'Name,Meal choice,Allergies,Vegan?,Accessibility needs,Company,Notes\nAda Voss,Fish,"nuts (all, even pine); egg",x,"Wheelchair, hearing loop",Acme,Late\nKit Lund,n/a,None,no,No wheelchair needed,-,',
  );
  expect(guest("Ada Voss")).toMatchObject({
    meal: "Fish",
    diet: ["nuts (all, even pine)", "egg", "Vegan"],
    wheelchair: true,
    needs: ["hearing loop"],
    tags: { company: "Acme" },
    notes: "Late",
  });
  expect(Object.keys(guest("Kit Lund"))).toEqual(["id", "name", "needs", "imported"]);
});

test("a partner's allergy is theirs, and a couple's is given to both", async () => {
  const { guest, list } = await imported(
    "Name,Diet,Partner,Partner diet\nAda Voss,,Kit Voss,nuts\nEli & Bo Park,sesame,,",
  );
  expect(["Ada Voss", "Kit Voss", "Eli Park", "Bo Park"].map((name) => guest(name).diet)).toEqual([
    undefined,
    ["nuts"],
    ["sesame"],
    ["sesame"],
  ]);
  expect(list.remarks).toEqual([{ row: 3, message: "It is for 2 people. Check whose diet it gives." }]);
});

test("each skipped row and column has its reason", async () => {
  const { skipped } = await read("Dinner,,,\nName,Phone,Shoe,RSVP\nAda Voss,1,40,no\n,2,41,yes\nKit Lund,3,42,");
  expect(skipped.map(({ row, column, reason }) => [row ?? column, reason])).toEqual([
    [1, "It is above the headings."],
    [3, 'Not coming: the list says "no".'],
    [4, "It has no name."],
    ["B", "A seating plan does not need it."],
    ["C", "Its heading is not one that Floorproof knows."],
  ]);
});

test("a reply that is not understood keeps the guest, and is pointed out", async () => {
  const { guests, list } = await imported("Name,RSVP\nAda Voss,ask her mother");
  expect(guests[0].rsvp).toBeUndefined();
  expect(list.remarks[0].message).toContain('"ask her mother" was not understood');
});

test("namesakes stay two people, and only a repeated ticket is dropped", async () => {
  expect((await imported("Name,Email\nAda Voss,a@x.org\nAda Voss,a@x.org\nKit Lund,a@x.org")).guests).toHaveLength(3);
  expect((await imported("Name,Ticket number\nAda Voss,T7\nAda Voss,T7\nAda Voss,T8")).guests).toHaveLength(2);
});

test("a guess can be corrected by letter or heading", async () => {
  const { entries } = await read("Name,Shoe,RSVP\nAda Voss,nuts,no", { columns: { shoe: "diet", C: null } });
  expect(entries[0].said).toEqual({ name: "Ada Voss", diet: ["nuts"] });
});

test.each([
  ["1,2\n3,4", "No column holds names"],
  ["Name,RSVP", "nobody on it"],
  ["Name,Party size\nAda Voss,5000", "Row 2: A party of 5000"],
  [`Name\n${"Ada Voss +99\n".repeat(300)}`, "over 20000 guests"],
])("refuses %#, naming the cause", (text, cause) => expect(read(text)).rejects.toThrow(cause));

test("any list is refused in words, or gives a plan that loads and that a second import leaves alone", () => {
  const heading = fc.constantFrom(
    "Name",
    "First name",
    "Surname",
    "Party",
    "RSVP",
    "+1",
    "Kids",
    "Diet",
    "Seats",
    "Table",
    "Notes",
    "ID",
    "Tag: __proto__",
    "",
  );
  const cell = fc.oneof(
    fc.constantFrom("", "Ada Voss", "Kit", "Guest", "yes", "no", "2", "Bo & Cy Ek +1", "nuts"),
    fc.string({ maxLength: 6 }),
  );
  const rows = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 });
  return fc.assert(
    fc.asyncProperty(fc.array(heading, { maxLength: 5 }), rows, async (headings, body) => {
      const text = [headings, ...body].map((cells) => cells.join("\t")).join("\n");
      const first = await imported(text).catch((error) => expect(error).toBeInstanceOf(InputError) && undefined);
      if (!first) return;
      loadPlan(first.plan);
      const { update } = await imported(text, first.plan);
      expect([update.commands, update.questions]).toEqual([[], []]);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("a meal or a tag that is typed in several ways takes its commonest spelling", async () => {
  const { guests } = await imported(
    "Name,Side,Meal\nAda Voss,BRIDE,beef\nBo Ek,Bride,Beef\nCy Orr,Bride,Beef\nDi Fox,bride.,Fish\nEli Park,Groom,Fish",
  );
  expect(guests.map(({ tags }) => tags.side)).toEqual(["Bride", "Bride", "Bride", "Bride", "Groom"]);
  expect(guests.map(({ meal }) => meal)).toEqual(["Beef", "Beef", "Beef", "Fish", "Fish"]);
});

test.each([
  ["Ann Lee, 2 kids", 3],
  ["Ann Lee, Bo Ek, two children", 4],
  ["Ann Lee, 1 child, Bo Ek", 3],
  ["Ann Lee and 1 child", 2],
])("%s are %i people", async (cell, count) => {
  expect((await imported(`Name,Meal\n"${cell}",Beef`)).guests).toHaveLength(count);
});
