import { capitalised, counted } from "../../../audit/words.ts";
import { outlineFigure } from "../../../drawing/figures.ts";
import { DASHED, type Style } from "../../../drawing/pen.ts";
import { centreOf, sceneOf } from "../../../drawing/scene.ts";
import { arrow } from "../../../drawing/symbols.ts";
import { distance } from "../../../geometry/point.ts";
import type { Item } from "../../../plan/item.ts";
import { isCarried, itemAction } from "../../../plan/item-words.ts";
import { changedFields, changesTo, diff, type RecordChange } from "../../../plan/patch.ts";
import type { Guest } from "../../../plan/people.ts";
import { indexById, type Plan } from "../../../plan/plan.ts";
import { WITHHELD } from "../../../receipts/redact.ts";
import type { Standing } from "../../../receipts/standing.ts";
import { tapedFindings } from "../../../receipts/taped.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import { compareNames, expectedGuests, isSetOut } from "../../setting-out/furniture.ts";
import type { Press } from "../edition.ts";
import { Flow, SOFT } from "../flow.ts";
import { INKS, type Page } from "../page.ts";
import { type Entry, swatch } from "../plan/legend.ts";
import type { PaperPen } from "../plan/pen.ts";
import { HOW_TO_MEASURE, Placing } from "../plan/placing.ts";
import { momentText, type Standings, versionOf } from "../standing.ts";
import { columnsInUse, putTable } from "../table.ts";
import { guestName, NO_TABLE } from "./seated.ts";
import { itemName, whatOf } from "./set-up.ts";

const CHANGES_TITLE = EXPORT_KINDS.changes.title;

const WAS: Style = { stroke: INKS.ink, dash: DASHED, width: 1.25 };
const IS: Style = { stroke: INKS.accent, width: 2.5 };
const LEGEND: Entry[] = [
  ["Where it was", swatch(WAS)],
  ["Where it is now", swatch(IS)],
];

const SETTINGS: Partial<Record<keyof Plan, string>> = {
  room: "The shape of the room",
  pack: "The rule pack",
  limits: "The venue's own limits",
  venue: "The facts about the venue",
  journeys: "The journeys",
  scale: "The confirmed size of the room",
};

const signedWhen = ({ receipt: { body } }: Standing): string =>
  `version ${versionOf(body.planHash)}, which ${body.signOff.signer.name} signed on ${momentText(new Date(body.issuedAt))}`;

/** As the crew sees it, with no locks or notes. A label that was withheld from a shared copy has not changed. */
function itemChanges(signed: Plan, plan: Plan): RecordChange<"items">[] {
  const now = indexById(plan.items);
  const seen = (items: Item[]): Item[] =>
    items
      .filter(({ type }) => type !== "note")
      .map(({ locked: _, ...item }) =>
        item.label?.includes(WITHHELD) ? { ...item, label: now.get(item.id)?.label } : item,
      );
  const changes = changesTo(
    diff({ ...plan, items: seen(signed.items) }, { ...plan, items: seen(plan.items) }),
    "items",
  );
  const byItem = indexById(changes);
  const name = ({ before, after }: RecordChange<"items">): string => itemName((after ?? before) as Item);
  return changes.filter((change) => !isCarried(change, byItem)).sort((a, b) => compareNames(name(a), name(b)));
}

function paintChanges(pen: PaperPen, signed: Plan, plan: Plan, changes: RecordChange<"items">[]): void {
  for (const { id } of changes) {
    const [was, is] = [signed, plan].map((each) => sceneOf(each).figures.get(id));
    if (was) outlineFigure(pen, was, WAS);
    if (is) outlineFigure(pen, is, IS);
    if (!was || !is || distance(centreOf(was), centreOf(is)) * pen.zoom < 24) continue;
    arrow(pen, [centreOf(was), centreOf(is)], { ...IS, width: 1.5 });
  }
}

/** Returns the drawing of the changes, if there are any to draw. */
function putLayout(flow: Flow, plan: Plan, standing: Standing): Page[] {
  const changes = itemChanges(standing.plan, plan);
  const placing = new Placing(sceneOf(plan));
  const others = [
    ...standing.changes.flatMap(({ of, id }) =>
      of === "plan" ? `${SETTINGS[id] ?? "A setting of the plan"} changed.` : [],
    ),
    ...(changesTo(standing.changes, "guests").length > 0
      ? ["Wheelchair users' places, or the number of guests, changed."]
      : []),
    ...tapedFindings(standing.shortfalls, plan).map(({ message }) => message),
  ];
  flow.paragraph(`Since ${signedWhen(standing)}.`, SOFT);
  for (const sentence of others) flow.paragraph(sentence);
  if (changes.length + others.length === 0) flow.paragraph("Nothing has changed.");
  if (changes.length === 0) return [];

  const rows = changes.map((change) => {
    const { before, after } = change;
    const [one, other, lies] = after && isSetOut(after) ? placing.cellsFor(after) : [];
    return [
      itemName((after ?? before) as Item),
      [capitalised(itemAction(change, plan.units)), ...(after && !before ? whatOf(after, plan) : [])].join("\n"),
      one ? `${one}\n${other}` : "",
      lies,
    ];
  });
  const columns = [
    { heading: "Item", share: 2, bold: true },
    { heading: "Change", share: 4.2 },
    { heading: "Where it is now", share: 2.4 },
    { heading: "Direction", share: 1.6 },
  ];
  putTable(flow, columnsInUse(columns, rows), [{ rows }]);
  flow.paragraph(HOW_TO_MEASURE, SOFT);
  const subject = {
    caption: "Changed",
    value: counted(changes.length, "item"),
    detail: `Since version ${versionOf(standing.receipt.body.planHash)}`,
  };
  return [
    placing.drawing(flow.press, { title: CHANGES_TITLE, legend: LEGEND, subject }, (pen) =>
      paintChanges(pen, standing.plan, plan, changes),
    ),
  ];
}

/** For each guest who is coming, what the floor and the kitchen act on. */
function particularsIn(plan: Plan): Map<string, Record<string, string>> {
  const items = indexById(plan.items);
  const placeOf = ({ table, seat }: Guest): string =>
    table ? `${itemName(items.get(table) as Item)}${seat ? `, seat ${seat}` : ""}` : NO_TABLE;
  return new Map(
    expectedGuests(plan).map((guest) => [
      guest.id,
      {
        Name: guestName(guest),
        Place: placeOf(guest),
        Meal: guest.meal ?? "",
        Diet: guest.diet?.join(", ") ?? "",
        Needs: [...(guest.wheelchair ? ["wheelchair"] : []), ...(guest.needs ?? [])].join(", "),
      },
    ]),
  );
}

function putGuests(flow: Flow, plan: Plan, standing: Standing): void {
  const [were, are] = [standing.plan, plan].map(particularsIn);
  const rows = [...new Set([...were.keys(), ...are.keys()])].flatMap((id) => {
    const [was, is] = [were.get(id), are.get(id)];
    const either = (is ?? was) as Record<string, string>;
    const changed =
      was && is ? changedFields(was, is) : ["Place", "Meal", "Diet", "Needs"].filter((field) => either[field]);
    const fields = changed.filter((field) => field !== "Place");
    const told = (side: typeof was, absent: string): string =>
      side ? [side.Place, ...fields.map((field) => `${field}: ${side[field] || "none"}`)].join("\n") : absent;
    return changed.length > 0 ? [[either.Name, told(was, "Not expected"), told(is, "Not coming")]] : [];
  });
  flow.paragraph(`Since ${signedWhen(standing)}.`, SOFT);
  if (changesTo(standing.changes, "rules").length > 0) flow.paragraph("The seating rules changed.");
  if (rows.length === 0) flow.paragraph("No guest's place, meal, diet or needs have changed.");
  else {
    const columns = [
      { heading: "Guest", share: 3, bold: true },
      { heading: "Was", share: 3 },
      { heading: "Now", share: 3 },
    ];
    putTable(flow, columns, [{ rows: rows.sort((a, b) => compareNames(a[0], b[0])) }]);
  }
}

/** Only what differs from each part as it was last signed. */
export function changesSheet(press: Press, plan: Plan, { layout, seating }: Standings): Page[] {
  const flow = new Flow(press, CHANGES_TITLE);
  flow.heading("Layout");
  const drawing = layout ? putLayout(flow, plan, layout) : [];
  if (!layout) flow.paragraph("The layout has not been signed off, so there is nothing to compare it with.");
  if (seating || plan.guests?.length) flow.heading("Guests");
  if (seating) putGuests(flow, plan, seating);
  else if (plan.guests?.length)
    flow.paragraph("The seating has not been signed off, so there is nothing to compare it with.");
  return [...flow.pages, ...drawing];
}
