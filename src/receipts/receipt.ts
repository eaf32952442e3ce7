import { z } from "zod";
import { point } from "../plan/fields.ts";
import type { Plan } from "../plan/plan.ts";
import { scaleSchema } from "../plan/scale.ts";

export const RECEIPT_VERSION = 1;

const hash = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 hash in hex");
const verdict = z.enum(["pass", "review", "fail"]);
const millimetres = z.record(z.string(), z.number());

/** A finding for outsiders: no id or message, as either may name a guest, and only a count of what it affects. */
export const findingSchema = z.strictObject({
  rule: z.string(),
  level: z.enum(["fail", "review", "advice"]),
  source: z.string(),
  items: z.array(z.string()),
  affected: z.int(),
  at: point.optional(),
  measured: z.number().optional(),
  required: z.number().optional(),
});
export type ReceiptFinding = z.infer<typeof findingSchema>;

/** What can be signed, each apart from the others. */
export const PARTS = ["layout", "seating", "rota"] as const;
export type Part = (typeof PARTS)[number];

/** In characters. */
export const MOST_WORDS = { name: 100, role: 100, note: 1000, reason: 500 };

/** A finding that a person accepted. */
const exceptionSchema = z.strictObject({ finding: findingSchema, by: z.string().min(1), reason: z.string().min(1) });

/** A width measured in the real room. `items` are its two sides, or a door, and `drawn` is the plan's figure. */
export const tapedSchema = z.strictObject({
  items: z.array(z.string()),
  at: point,
  drawn: z.number(),
  required: z.number(),
  taped: z.number().min(0),
});
export type TapedWidth = z.infer<typeof tapedSchema>;

const signOffSchema = z.strictObject({
  part: z.enum(PARTS),
  signer: z.strictObject({ name: z.string().min(1), role: z.string().min(1) }),
  note: z.string(),
  outcome: z.enum(["passed", "exceptions"]),
  /** One for each of the receipt's findings that is more than advice. */
  exceptions: z.array(exceptionSchema),
  taped: z.array(tapedSchema),
  /** The fingerprint of the key that signs: the SHA-256 of its public half, as SPKI. */
  key: hash,
});
export type SignOff = z.infer<typeof signOffSchema>;

/** How many people a rota was published to, and the hash of the note that went with it. */
const publicationSchema = z.strictObject({ recipients: z.int().min(1), noteHash: hash });
export type Publication = z.infer<typeof publicationSchema>;

export const bodySchema = z.strictObject({
  version: z.literal(RECEIPT_VERSION),
  productVersion: z.string().max(100),
  issuedAt: z.iso.datetime("must be a UTC time such as 2026-05-01T09:30:00Z"),
  planHash: hash,
  layoutHash: hash,
  pack: z.string(),
  limits: millimetres,
  /** For each limit that the plan makes easier to meet, the pack's figure. */
  looserThanPack: millimetres,
  /** What the verdict does not speak for, in sentences that name nobody. */
  notCovered: z.array(z.string()),
  /** In people, under a pack that checks escape. */
  occupancy: z.strictObject({ load: z.number(), byArea: z.number(), planned: z.number() }).optional(),
  /** For a room from a drawing: the length that a person confirmed, if any. */
  scale: scaleSchema.optional(),
  verdict,
  rules: z.record(z.string(), verdict),
  findings: z.array(findingSchema),
  /** The approved proposal that led to this plan. */
  proposalHash: hash.nullable(),
  previousHash: hash.nullable(),
  /** On an unsigned receipt, the widths taped in the room. A signed one has them in its sign-off. */
  taped: z.array(tapedSchema).optional(),
  /** On a signed receipt, whose verdict, rules and findings are then those of its part alone. */
  signOff: signOffSchema.optional(),
  /** On the receipt of a published rota, whose verdict, rules and findings are then the rota's. */
  publication: publicationSchema.optional(),
});
export type ReceiptBody = z.infer<typeof bodySchema>;

/** The one part that a receipt speaks for. Nothing, if it is of the audit as a whole. */
export const partOf = ({ signOff, publication }: ReceiptBody): Part | undefined =>
  signOff?.part ?? (publication && "rota");

export const tapesIn = ({ signOff, taped = [] }: ReceiptBody): TapedWidth[] => signOff?.taped ?? taped;

/** Over the canonical form of the body. `publicKey` is SPKI and `value` is r followed by s, both in base64. */
export const signatureSchema = z.strictObject({
  algorithm: z.literal("ECDSA-P256-SHA256"),
  publicKey: z.base64(),
  value: z.base64(),
});
export type Signature = z.infer<typeof signatureSchema>;

/** `hash` covers `body` alone, so whatever vouches for the hash can stand beside it. */
export interface Receipt {
  body: ReceiptBody;
  hash: string;
  signature?: Signature;
}

export interface SignedReceipt extends Receipt {
  body: ReceiptBody & { signOff: SignOff };
  signature: Signature;
}

/** A receipt verifies only against the very plan that it was issued for, so the two are kept together. */
export interface Issued<R extends Receipt = Receipt> {
  receipt: R;
  plan: Plan;
}
export type Signed = Issued<SignedReceipt>;

/** The note to staff, and the ids of those who get it. It is kept beside its receipt, which names nobody. */
export const circularSchema = z.object({ note: z.string(), to: z.array(z.string()) });
export type Circular = z.infer<typeof circularSchema>;

export interface Published extends Issued {
  circular: Circular;
}

export const isPublished = (issued: Issued): issued is Published => "circular" in issued;

export const formatReceipt = (receipt: Receipt): string => `${JSON.stringify(receipt, null, 2)}\n`;
