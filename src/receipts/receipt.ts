import { z } from "zod";
import { point } from "../plan/fields.ts";
import { scaleSchema } from "../plan/scale.ts";

/** The same as in package.json, which a test holds it to. */
export const PRODUCT_VERSION = "0.1.0";
export const RECEIPT_VERSION = 1;

const hash = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 hash in hex");
const verdict = z.enum(["pass", "review", "fail"]);
const millimetres = z.record(z.string(), z.number());

/** A finding for outsiders: no id or message, as either may name a guest, and only a count of what it affects. */
const findingSchema = z.strictObject({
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
});
export type ReceiptBody = z.infer<typeof bodySchema>;

/** `hash` covers `body` alone, so whatever vouches for the hash can stand beside it. */
export interface Receipt {
  body: ReceiptBody;
  hash: string;
}

export const formatReceipt = (receipt: Receipt): string => `${JSON.stringify(receipt, null, 2)}\n`;
