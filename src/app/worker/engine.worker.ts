import { expose } from "comlink";
import type { LayoutRequest, MoreSeatsRequest, Progress } from "../../arrange/generate/request.ts";
import type { RepairProgress, RepairRequest } from "../../arrange/repair.ts";
import { audit } from "../../audit/audit.ts";
import { glance } from "../../audit/glance.ts";
import type { ProbeQuery } from "../../audit/overlays/probe.ts";
import type { Report } from "../../audit/report.ts";
import type { WriteOptions } from "../../exchange/guests/own-list.ts";
import type { PublicationRequest } from "../../exchange/rota/files.ts";
import type { Patch } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import type { ReceiptContext } from "../../receipts/issue.ts";
import type { Circular, Issued, Part, Published, Receipt, TapedWidth } from "../../receipts/receipt.ts";
import type { SignOffRequest } from "../../receipts/sign-off.ts";
import type { Signing } from "../../receipts/signing.ts";
import type { StoredCopy } from "../../workspace/close-event.ts";
import { QUESTIONS } from "../../workspace/questions.ts";
import type { RotaTask } from "../../workspace/rota-offer.ts";
import type { SeatingTask } from "../../workspace/seating.ts";
import type { DrawingRequest } from "../drawings/dxf/job.ts";
import type { ExportRequest } from "../export/job.ts";
import type { CrewPreviewRequest, CrewRequest } from "../import/crew-jobs.ts";
import type { GuestPreviewRequest, ListRequest } from "../import/guest-jobs.ts";
import type { VerifyFiles } from "../verify/job.ts";

type ReceiptJob = { plan: Plan; report: Report; context: ReceiptContext; tapes: TapedWidth[] };
type SignOffJob = { plan: Plan; request: SignOffRequest; keys: CryptoKeyPair; context: ReceiptContext };

import { Courier, type Parcel } from "./parcel.ts";

/**
 * Every job that runs off the page. Each takes one plain input and, if it is long, a function to tell of its progress.
 * Load a job's code with `import()`, so that the first audit does not wait for it.
 */
const jobs = {
  ...QUESTIONS,
  audit: (plan: Plan) => audit(plan),
  glance: (plan: Plan) => glance(plan),
  /** For a gesture, which shows no routes: copying them to the page would cost it frames. */
  findings: (plan: Plan): Report => ({ ...audit(plan), routes: [], legs: [] }),
  wheelchairMap: async (plan: Plan) => (await import("../../audit/overlays/reach.ts")).wheelchairMap(plan),
  aisleMap: async (plan: Plan) => (await import("../../audit/overlays/reach.ts")).aisleMap(plan),
  exitDistances: async (plan: Plan) => (await import("../../audit/overlays/exit-distance.ts")).exitDistances(plan),
  probe: async (query: ProbeQuery) => (await import("../../audit/overlays/probe.ts")).probe(query),
  lines: async ({ plan, patch }: { plan: Plan; patch: Patch }) =>
    (await import("../../workspace/lines.ts")).linesOf(plan, patch),
  hash: async (value: object) => (await import("../../receipts/hash.ts")).hashOf(value),
  issueReceipt: async ({ plan, report, context, tapes }: ReceiptJob) =>
    (await import("../../receipts/issue.ts")).issueReceipt(plan, report, context, tapes),
  repair: async (
    { plan, request }: { plan: Plan; request?: RepairRequest },
    tell: (progress: RepairProgress) => void,
  ) => (await import("../../arrange/repair.ts")).repairLayout(plan, { ...request, onProgress: tell }),
  repairChoices: async ({ plan, request }: { plan: Plan; request: RepairRequest }) =>
    (await import("../../arrange/choices.ts")).repairChoices(plan, request),
  seat: async ({ plan, task }: { plan: Plan; task: SeatingTask }, tell: (share: number) => void) =>
    (await import("../../workspace/seating.ts")).offerSeating(plan, task, tell),
  generate: async ({ plan, request }: { plan: Plan; request: LayoutRequest }, tell: Progress) =>
    (await import("../../arrange/generate/generate.ts")).generateLayout(plan, request, tell),
  addSeats: async ({ plan, request }: { plan: Plan; request: MoreSeatsRequest }, tell: Progress) =>
    (await import("../../arrange/generate/add-seats.ts")).addSeats(plan, request, tell),
  standings: async (plan: Plan) => (await import("../../seating/standings.ts")).standingsOf(plan),
  signOff: async ({ plan, request, keys, context }: SignOffJob) =>
    (await import("../../receipts/sign-off.ts")).signOff(plan, request, keys, context),
  reviewPart: async ({ plan, part, signing }: { plan: Plan; part: Part; signing: Signing }) =>
    (await import("../../receipts/sign-off.ts")).reviewPart(plan, part, signing),
  changesSince: async ({ signed, plan, part }: { signed: Plan; plan: Plan; part: Part }) =>
    (await import("../../workspace/since-signing.ts")).linesSinceSigning(part, signed, plan),
  writePack: async ({ issued, others, withPeople }: { issued: Issued; others: Receipt[]; withPeople: boolean }) =>
    (await import("../../receipts/pack.ts")).writePack(issued, others, { withPeople }),
  verifyFiles: async (files: VerifyFiles) => (await import("../verify/job.ts")).verifyFiles(files),
  closeEvent: async (copies: StoredCopy[]) =>
    (await import("../../workspace/close-event.ts")).closeEvent(copies, Date.now()),
  auditRota: async (plan: Plan) => (await import("../../crew/audit.ts")).auditRota(plan),
  rota: async ({ plan, task }: { plan: Plan; task: RotaTask }, tell: (share: number) => void) =>
    (await import("../../workspace/rota-offer.ts")).offerRota(plan, task, tell),
  publishRota: async ({ plan, circular, context }: { plan: Plan; circular: Circular; context: ReceiptContext }) =>
    (await import("../../receipts/publish.ts")).publishRota(plan, circular, context),
  publicationFile: async (request: PublicationRequest) => (await import("../publish/job.ts")).publicationFile(request),
  rotaHandouts: async (chain: Published[]) => (await import("../../exchange/rota/handouts.ts")).handoutsOf(chain),
  previewDrawing: async (request: DrawingRequest) => (await import("../drawings/dxf/job.ts")).previewDrawing(request),
  previewGuestList: async (request: GuestPreviewRequest) =>
    (await import("../import/guest-jobs.ts")).previewGuestList(request),
  offerGuestList: async ({ plan, request }: { plan: Plan; request: ListRequest }) =>
    (await import("../import/guest-jobs.ts")).offerGuestList(plan, request),
  previewCrewList: async (request: CrewPreviewRequest) =>
    (await import("../import/crew-jobs.ts")).previewCrewList(request),
  offerCrewList: async ({ plan, list }: { plan: Plan; list: CrewRequest }) =>
    (await import("../import/crew-jobs.ts")).offerCrewList(plan, list),
  export: async (request: ExportRequest) => (await import("../export/job.ts")).exportWithPreview(request),
  writeGuestList: async ({ plan, ...options }: { plan: Plan } & WriteOptions) =>
    (await import("../../exchange/guests/own-list.ts")).writeGuestList(plan, options),
};
export type Jobs = typeof jobs;

type AnyJob = (input: unknown, tell: (progress: unknown) => void) => unknown;

/** Progress is told at most this often, in milliseconds, so a job may report from its inner loop. */
const TELLING_INTERVAL = 100;

const courier = new Courier();

function run(name: keyof Jobs, parcel: Parcel): unknown {
  let toldAt = -Infinity;
  return (jobs[name] as AnyJob)(courier.unpack(parcel), (progress) => {
    if (performance.now() - toldAt < TELLING_INTERVAL) return;
    toldAt = performance.now();
    postMessage({ progress });
  });
}
export type Run = typeof run;

expose(run);
