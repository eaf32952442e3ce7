import { BadgeCheck, CircleCheck, CircleMinus, CircleX, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { REHEARSAL } from "../../audit/caveats.ts";
import { partOf, type Receipt } from "../../receipts/receipt.ts";
import type { Check, Verification } from "../../receipts/verify.ts";
import { CHECK_NAMES, describeSignOff, OUTCOME_WORDS, verificationHeadline } from "../../receipts/words.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { Thumbnail } from "../canvas/Thumbnail.tsx";
import { issuedWhen, LEVELS } from "../review/labels.ts";
import { ReceiptFacts } from "../signoff/ReceiptFacts.tsx";
import { toneOf } from "../signoff/use-standing.ts";
import { Notice } from "../ui/Notice.tsx";
import type { Verified } from "./job.ts";

type Look = { tone: "pass" | "review" | "fail" | "advice"; icon: LucideIcon; words: string };

const RESULTS: Record<Verification["result"], Look> = {
  verified: { tone: "pass", icon: BadgeCheck, words: "The receipt is true of this plan." },
  "audit-differs": {
    tone: "review",
    icon: TriangleAlert,
    words: "Nobody has tampered with it since it was signed. Ask for a new sign-off with this version.",
  },
  failed: { tone: "fail", icon: CircleX, words: "Do not rely on anything that this receipt says of this plan." },
};

const STATUSES: Record<Check["status"], Look> = {
  ok: { tone: "pass", icon: CircleCheck, words: "Yes" },
  failed: { tone: "fail", icon: CircleX, words: "No" },
  differs: { tone: "review", icon: TriangleAlert, words: "Differs" },
  unchecked: { tone: "advice", icon: CircleMinus, words: "Not checked" },
};

/** A true receipt may be of a room that fails, and must not be taken for a pass at a glance. */
function recordedIn({ body }: Receipt): string {
  const subject = `It records that the ${partOf(body) ?? "plan"}`;
  return body.signOff
    ? `${subject} was ${OUTCOME_WORDS[body.signOff.outcome].toLowerCase()}.`
    : describeVerdict(subject, body);
}

export function Headline({ verification, receipt }: Verified): ReactElement {
  const { words, ...look } = RESULTS[verification.result];
  return (
    <Notice {...look} title={verificationHeadline(verification)}>
      <p>
        {words} {receipt && <strong>{recordedIn(receipt)}</strong>}
      </p>
    </Notice>
  );
}

export function Details({ verification, receipt, plan }: Verified): ReactElement {
  const signOff = receipt?.body.signOff;
  return (
    <>
      <ul aria-label="Checks">
        {verification.checks.map(({ name, status, message }) => {
          const { tone, icon: Icon, words } = STATUSES[status];
          return (
            <li key={name} className="remark" data-tone={tone}>
              <Icon role="img" aria-label={words} aria-hidden={false} />
              <span>
                <strong className="remark-title">{CHECK_NAMES[name]}</strong>
                {message}
              </span>
            </li>
          );
        })}
      </ul>
      {receipt && (
        <>
          <h2>What it records of {plan.name}</h2>
          <Notice
            tone={signOff ? toneOf(signOff) : receipt.body.verdict}
            icon={LEVELS[signOff ? toneOf(signOff) : receipt.body.verdict].icon}
            title={
              signOff
                ? describeSignOff(signOff)
                : describeVerdict(`The ${partOf(receipt.body) ?? "plan"}`, receipt.body)
            }
          >
            <p>
              {issuedWhen(receipt)}. {REHEARSAL}
            </p>
          </Notice>
          <Thumbnail plan={plan} />
          <ReceiptFacts receipt={receipt} plan={plan} />
        </>
      )}
    </>
  );
}
