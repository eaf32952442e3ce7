export { type RepairChoice, repairChoices } from "./arrange/choices.ts";
export { addSeats } from "./arrange/generate/add-seats.ts";
export { type Capacity, capacityChart } from "./arrange/generate/capacity.ts";
export { generateLayout } from "./arrange/generate/generate.ts";
export type { Layout } from "./arrange/generate/layout.ts";
export type { CapacityRequest, LayoutRequest, MoreSeatsRequest } from "./arrange/generate/request.ts";
export type { RepairMove } from "./arrange/reasons.ts";
export type { Remedy } from "./arrange/remedies.ts";
export { type Repair, type RepairOptions, repairLayout } from "./arrange/repair.ts";
export { audit } from "./audit/audit.ts";
export { findRoute } from "./audit/find-route.ts";
export { limitsOf } from "./audit/packs.ts";
export type { Finding, Report, Verdict } from "./audit/report.ts";
export { tightPlaces } from "./audit/tight-places.ts";
export { type Command, dispatch, type Outcome } from "./commands/dispatch.ts";
export type { Actor, Refusal } from "./commands/guard.ts";
export { withScaleConfirmed } from "./commands/rescale.ts";
export { auditRota, type RotaReport } from "./crew/audit.ts";
export { type FillOptions, type FillResult, fillRota } from "./crew/fill.ts";
export { type MendResult, mendRota } from "./crew/mend.ts";
export { type Ranking, rankCover, type Unfilled } from "./crew/rank.ts";
export { type Service, suggestShifts } from "./crew/suggest.ts";
export { CREW_FIELDS, type CrewField } from "./exchange/crew/fields.ts";
export { type CrewList, findCrewTable, readCrewList } from "./exchange/crew/read.ts";
export { type CrewUpdate, updateFromCrewList } from "./exchange/crew/update.ts";
export { doorInGap } from "./exchange/drawings/doors.ts";
export { readDxf } from "./exchange/drawings/dxf/read.ts";
export { planOfRoom } from "./exchange/drawings/plan.ts";
export { type DrawingPreview, previewOf } from "./exchange/drawings/preview.ts";
export { GUEST_FIELDS, type GuestField } from "./exchange/guests/fields.ts";
export { writeGuestList } from "./exchange/guests/own-list.ts";
export { findGuestTable, type GuestList, readGuestList } from "./exchange/guests/read.ts";
export { type ListUpdate, updateFromList } from "./exchange/guests/update.ts";
export { type MarkdownOptions, planAsMarkdown } from "./exchange/markdown.ts";
export { type Handout, handoutsOf } from "./exchange/rota/handouts.ts";
export { readSheets } from "./exchange/sheets/read.ts";
export type { Point } from "./geometry/point.ts";
export type { Assignment, RotaSettings, Shift, Worker } from "./plan/crew.ts";
export { InputError } from "./plan/input-error.ts";
export type { Item } from "./plan/item.ts";
export type { Limits } from "./plan/limits.ts";
export { formatLimits, parseLimits } from "./plan/limits-file.ts";
export { formatPlan, loadPlan, parsePlan } from "./plan/parse.ts";
export { applyPatch, diff, invert, type Patch } from "./plan/patch.ts";
export type { Guest, SeatingRule } from "./plan/people.ts";
export type { Plan } from "./plan/plan.ts";
export { checkPart } from "./receipts/check-part.ts";
export { accept } from "./receipts/exceptions.ts";
export { hashOf } from "./receipts/hash.ts";
export { issueReceipt, type ReceiptContext } from "./receipts/issue.ts";
export { parseReceipt } from "./receipts/parse.ts";
export { publishRota } from "./receipts/publish.ts";
export type {
  Circular,
  Part,
  Published,
  Receipt,
  ReceiptBody,
  ReceiptFinding,
  SignedReceipt,
} from "./receipts/receipt.ts";
export { signOff } from "./receipts/sign-off.ts";
export { createKeys, fingerprintOf } from "./receipts/signature.ts";
export { standingOf } from "./receipts/standing.ts";
export { type Verification, verifyReceipt } from "./receipts/verify.ts";
export { withoutPeople } from "./receipts/without-people.ts";
export type { Route } from "./routes/route.ts";
export { type Explanation, type Reason, whyHere, whyNot } from "./seating/explain.ts";
export { type PartialSeating, seatMost } from "./seating/partial.ts";
export { reasonsForMoves } from "./seating/reasons.ts";
export { type SeatingOptions, type SeatingResult, solveSeating } from "./seating/solve.ts";
