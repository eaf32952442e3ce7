import { describeLoad, describeLooser } from "../../../audit/caveats.ts";
import { PACKS } from "../../../audit/packs.ts";
import { isFault } from "../../../audit/report.ts";
import { titleOf } from "../../../audit/titles.ts";
import { capitalised, counted, LEVEL_WORDS, listed } from "../../../audit/words.ts";
import { shortfall } from "../../../drawing/findings.ts";
import { formatLength } from "../../../geometry/length.ts";
import { nameOf } from "../../../plan/item.ts";
import { indexById, type Plan } from "../../../plan/plan.ts";
import type { Claims } from "../../../receipts/claims.ts";
import type { Part, ReceiptFinding, SignedReceipt } from "../../../receipts/receipt.ts";
import { isShort, placeNamer } from "../../../receipts/taped.ts";
import {
  OUTCOME_WORDS,
  PART_NAMES,
  SIGNATURE_DOES_NOT_PROVE,
  SIGNATURE_PROVES,
  shortFingerprint,
} from "../../../receipts/words.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import type { Press } from "../edition.ts";
import { BODY, Flow, SOFT } from "../flow.ts";
import { INKS, type Page } from "../page.ts";
import { qrCode } from "../qr.ts";
import { momentText } from "../standing.ts";
import { putTable } from "../table.ts";

const CERTIFICATE_TITLE = EXPORT_KINDS.certificate.title;

/** One part's certificate. Like a receipt it is shown to outsiders, so `plan` is the one without its people. */
export interface Certified {
  part: Part;
  plan: Plan;
  planHash: string;
  claims: Claims;
  /** Without one, the certificate is a draft of what signing would record. */
  receipt?: SignedReceipt;
  outdated?: boolean;
}

const QR_SIDE = 104;

/** What a phone shows of the code, to hold against the Verify page. */
const codeText = ({ part, planHash, receipt }: Certified): string =>
  receipt
    ? `Floorproof ${part}: ${OUTCOME_WORDS[receipt.body.signOff.outcome]}\nReceipt ${receipt.hash}\nPlan ${planHash}\nKey ${shortFingerprint(receipt.body.signOff.key)}`
    : `Floorproof ${part}: DRAFT, not signed\nPlan ${planHash}`;

function putOutcome(flow: Flow, certified: Certified): void {
  const { part, plan, planHash, claims, receipt, outdated } = certified;
  const signOff = receipt?.body.signOff;
  const [top, width] = [flow.y + 6, flow.width - QR_SIDE - 24];
  flow.put(qrCode(codeText(certified), [flow.left + flow.width - QR_SIDE, top], QR_SIDE));
  flow.y = top;
  const colour = signOff?.outcome === "passed" && !outdated ? INKS.pass : INKS.review;
  const outcome = signOff ? OUTCOME_WORDS[signOff.outcome] : "Not signed off";
  flow.paragraph(
    `${PART_NAMES[part]}: ${outcome}${outdated ? ", now outdated" : ""}`,
    { size: 15, bold: true, colour },
    width,
  );
  if (receipt) {
    const { signer } = receipt.body.signOff;
    flow.paragraph(`${signer.name}, ${signer.role}`, { size: 11.5, bold: true }, width);
    flow.paragraph(`Signed on ${momentText(new Date(receipt.body.issuedAt))}`, BODY, width);
  } else flow.paragraph("This is what the checks find now. Nobody has signed it.", BODY, width);
  if (outdated)
    flow.paragraph(
      "The plan has changed since. This speaks only for the version that was signed.",
      { ...BODY, bold: true, colour },
      width,
    );
  const faults = claims.findings.filter(isFault).length;
  const looser = Object.keys(claims.looserThanPack).length > 0 ? " with some limits loosened" : "";
  const rules = part === "layout" ? ` the ${PACKS[plan.pack].title} rules${looser}` : " its own rules";
  flow.paragraph(
    `Checked against${rules}: ${faults > 0 ? counted(faults, "finding") : "no findings"} beyond advice. It speaks for the ${part} alone.`,
    BODY,
    width,
  );
  flow.y = Math.max(flow.y, top + QR_SIDE + 10);

  const rows = [
    ...(signOff?.note ? [["Note", signOff.note]] : []),
    ...(receipt ? [["Receipt hash", receipt.hash]] : []),
    ["Plan hash", planHash],
    ...(receipt
      ? [
          ["Layout hash", receipt.body.layoutHash],
          ["Key fingerprint", shortFingerprint(receipt.body.signOff.key)],
        ]
      : []),
  ];
  putTable(flow, [{ share: 1, colour: INKS["ink-soft"] }, { share: 4.6 }], [{ rows }]);
}

function putFindings(flow: Flow, { part, plan, claims, receipt }: Certified): void {
  const items = indexById(plan.items);
  const cellsOf = ({ rule, level, source, items: ids, measured, required }: ReceiptFinding): string[] => {
    const names = ids.map((id) => items.get(id)).map((item) => (item ? nameOf(item) : "the outer wall"));
    const figures =
      part === "layout" && measured !== undefined && required !== undefined
        ? shortfall(measured, required, plan.units ?? "metric")
        : "";
    return [
      `${titleOf(rule)}\n${LEVEL_WORDS[level]}`,
      [capitalised(listed(names, 6)), figures, source].filter(Boolean).join("\n"),
    ];
  };
  const exceptions = receipt?.body.signOff.exceptions ?? [];
  const others = claims.findings.filter(({ level }) => !receipt || level === "advice");
  const columns = [
    { heading: "Check", share: 2.2 },
    { heading: "Where, how much, and by which clause", share: 4.4 },
  ];
  if (exceptions.length > 0) {
    flow.heading("Findings accepted as exceptions");
    const rows = exceptions.map(({ finding, by, reason }) => [...cellsOf(finding), `${by}: ${reason}`]);
    putTable(flow, [...columns, { heading: "Accepted by, and why", share: 3.4 }], [{ rows }]);
  }
  if (others.length > 0) {
    flow.heading(receipt ? "Advice" : "Findings");
    putTable(flow, columns, [{ rows: others.map(cellsOf) }]);
  }
}

function putTapes(flow: Flow, { plan, receipt }: Certified): void {
  const name = placeNamer(plan);
  const rows = (receipt?.body.signOff.taped ?? []).map((tape) => [
    name(tape),
    ...[tape.drawn, tape.taped, tape.required].map((width) => formatLength(width, plan.units)),
    isShort(tape) ? "Too narrow" : "Wide enough",
  ]);
  if (rows.length === 0) return;
  flow.heading("Widths taped in the room");
  const figures = ["Drawn", "Taped", "Needs", "Result"].map((heading) => ({ heading, share: 1.4 }));
  putTable(flow, [{ heading: "Place", share: 4.4 }, ...figures], [{ rows }]);
}

function putChecks(flow: Flow, { plan, claims }: Certified): void {
  const { rules, occupancy, scale, limits, notCovered } = claims;
  flow.heading("Checks made");
  for (const verdict of ["fail", "review", "pass"] as const) {
    const titles = Object.keys(rules)
      .filter((rule) => rules[rule] === verdict)
      .map(titleOf);
    if (titles.length > 0) flow.paragraph(`${LEVEL_WORDS[verdict]}: ${titles.sort().join("; ")}.`);
  }
  if (occupancy) flow.paragraph(describeLoad(occupancy));
  if (scale?.confirmed)
    flow.paragraph(
      `The room is from a drawing, on which a length of ${formatLength(scale.confirmed.length, plan.units)} was confirmed.`,
    );
  for (const sentence of describeLooser(claims, limits, plan.units))
    flow.paragraph(`Looser than the rules: ${sentence}`, { ...BODY, bold: true });
  flow.heading("Not covered");
  for (const sentence of notCovered) flow.paragraph(sentence, SOFT);
}

export function certificateSheet(press: Press, certified: Certified): Page[] {
  const flow = new Flow(press, CERTIFICATE_TITLE);
  for (const put of [putOutcome, putFindings, putTapes, putChecks]) put(flow, certified);
  if (certified.receipt) {
    flow.heading("What this proves");
    const how =
      "This page is a copy of a receipt, and proves nothing by itself. Open the receipt on Floorproof's Verify page, and compare its hash with the one above or in the code.";
    for (const text of [how, `${SIGNATURE_PROVES} ${SIGNATURE_DOES_NOT_PROVE}`]) flow.paragraph(text, SOFT);
  }
  return flow.pages;
}
