import { audit, verdictOf } from "../../audit/audit.ts";
import type { Report } from "../../audit/report.ts";
import { InputError } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";
import { aliased } from "../../receipts/aliases.ts";
import { changesAffecting } from "../../receipts/bearing.ts";
import { checkPart, tapesOn } from "../../receipts/check-part.ts";
import { SEATING } from "../../receipts/claims.ts";
import { hashOf } from "../../receipts/hash.ts";
import { isPublished, type Part } from "../../receipts/receipt.ts";
import { redactorFor } from "../../receipts/redact.ts";
import { ofOtherPlans, partsOf } from "../../receipts/standing.ts";
import { withTapes } from "../../receipts/taped.ts";
import { withPeopleWithheld } from "../../receipts/without-people.ts";
import type { Edition, Press } from "../paper/edition.ts";
import type { Page } from "../paper/page.ts";
import { placeCards, tableNumbers } from "../paper/sheets/cards.ts";
import { type Certified, certificateSheet } from "../paper/sheets/certificate.ts";
import { changesSheet } from "../paper/sheets/changes.ts";
import { aToZSheet, byTableSheet } from "../paper/sheets/guest-lists.ts";
import { kitchenSheet } from "../paper/sheets/kitchen.ts";
import { type Checked, planPicture, planSheets } from "../paper/sheets/plan.ts";
import { setUpSheet } from "../paper/sheets/set-up.ts";
import { editionOf, momentText, type Standings, standingsOf, versionOf } from "../paper/standing.ts";
import { withoutPastWeeks } from "../rota/duties.ts";
import { printedRota } from "../rota/printed.ts";
import type { ExportOptions } from "./options.ts";

/** Pages that belong to one version of a plan. Only a certificate has more than one such run. */
export interface Gathering {
  edition: Edition;
  compose(press: Press): Page[];
}

/** Does all that must be waited for, so that composing, which may be run again for a font, is only that. */
export type Document = (plan: Plan, options: ExportOptions) => Promise<Gathering[]>;

export const auditAsTaped = (plan: Plan, { taped }: ExportOptions): Report =>
  withTapes(audit(plan), plan, tapesOn(plan, taped));

/** The layout's findings name no guest, as a drawing goes to anyone. */
export function checkLayout(plan: Plan, options: ExportOptions): Checked {
  const report = auditAsTaped(plan, options);
  const names = new Set(plan.guests?.map(({ id }) => id));
  const redact = redactorFor(plan);
  const findings = report.findings
    .filter(({ rule }) => rule !== SEATING)
    .map((finding) =>
      finding.affects.some((id) => names.has(id)) ? { ...finding, message: redact(finding.message) } : finding,
    );
  return { ...report, findings, verdict: verdictOf(findings), drawn: options.routes ?? true };
}

/** A document that is a draft until one part is signed off. */
const showing =
  (part: Part, prepare: (plan: Plan, options: ExportOptions) => Gathering["compose"]): Document =>
  async (plan, options) => {
    const edition = await editionOf(plan, [part], await standingsOf(plan, [part], options), options.printedAt);
    return [{ edition, compose: prepare(plan, options) }];
  };

const drawing = (sheets: (press: Press, plan: Plan, checked: Checked, scale?: number) => Page[]): Document =>
  showing("layout", (plan, options) => {
    const checked = checkLayout(plan, options);
    return (press) => sheets(press, plan, checked, options.scale);
  });

const picture = drawing((press, plan, checked) => [planPicture(press, plan, checked)]);

async function certifiedOf(plan: Plan, part: Part, standings: Standings, options: ExportOptions): Promise<Certified> {
  const standing = standings[part];
  if (!standing) {
    const { claims } = await checkPart(plan, part, tapesOn(plan, options.taped));
    return { part, plan: aliased(withPeopleWithheld(plan)), planHash: await hashOf(plan), claims };
  }
  const { receipt, outdated } = standing;
  return {
    part,
    plan: aliased(withPeopleWithheld(standing.plan)),
    planHash: receipt.body.planHash,
    claims: receipt.body,
    receipt,
    outdated,
  };
}

/** One for the layout, signed or not, and one for each other part that has been signed. */
const certificates: Document = async (plan, options) => {
  const standings = await standingsOf(plan, partsOf(plan), options);
  const parts = partsOf(plan).filter((part) => part === "layout" || standings[part]);
  return Promise.all(
    parts.map(async (part) => {
      const certified = await certifiedOf(plan, part, standings, options);
      const edition = await editionOf(plan, [part], standings, options.printedAt);
      return {
        edition: { ...edition, name: certified.plan.name, version: versionOf(certified.planHash) },
        compose: (press: Press) => certificateSheet(press, certified),
      };
    }),
  );
};

const changes: Document = async (plan, options) => {
  const standings = await standingsOf(plan, ["layout", "seating"], options);
  const signed = Object.keys(standings) as Part[];
  if (signed.length === 0)
    throw new InputError("Nothing has been signed off yet, so there is nothing to compare the plan with.");
  // A plan that has just been signed again is held against the sign-off before, which the crew may have worked to.
  const receipts = ofOtherPlans(options.receipts ?? [], await hashOf(plan));
  const since = { ...standings, ...(await standingsOf(plan, signed, { ...options, receipts })) };
  const edition = await editionOf(plan, signed, standings, options.printedAt);
  return [{ edition, compose: (press) => changesSheet(press, plan, since) }];
};

/** A rota is no draft once it is published, or signed off, and unchanged since. */
const rota: Document = async (plan, options) => {
  if (!plan.shifts?.length) throw new InputError("The plan has no shifts, so it has no rota to print.");
  const last = options.receipts?.findLast(isPublished);
  const published = last && changesAffecting("rota", last.plan, plan).length === 0 ? last : undefined;
  const shown = published ? withoutPastWeeks(plan, Date.parse(published.receipt.body.issuedAt)) : plan;
  const gatherings = await showing("rota", () => (press) => printedRota(press, shown, published?.circular.note))(
    plan,
    options,
  );
  if (!published) return gatherings;
  const standing = `Published ${momentText(new Date(published.receipt.body.issuedAt))}`;
  return gatherings.map(({ edition, compose }) => ({ edition: { ...edition, draft: false, standing }, compose }));
};

/** The kinds that are composed as pages. */
export const DOCUMENTS = {
  "plan-pdf": drawing(planSheets),
  "plan-png": picture,
  "plan-svg": picture,
  certificate: certificates,
  changes,
  "rota-pdf": rota,
  "set-up": showing("layout", (plan) => (press) => setUpSheet(press, plan)),
  kitchen: showing("seating", (plan) => (press) => kitchenSheet(press, plan)),
  "guests-a-z": showing(
    "seating",
    (plan, { order }) =>
      (press) =>
        aToZSheet(press, plan, order),
  ),
  "guests-by-table": showing("seating", (plan) => (press) => byTableSheet(press, plan)),
  "place-cards": showing("seating", (plan) => (press) => placeCards(press, plan)),
  "table-numbers": showing("layout", (plan) => (press) => tableNumbers(press, plan)),
};
