import { CircleHelp, Ruler } from "lucide-react";
import { type ReactElement, useCallback } from "react";
import { REHEARSAL } from "../../audit/caveats.ts";
import { counted } from "../../audit/words.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Part } from "../../receipts/receipt.ts";
import type { PartReview } from "../../receipts/sign-off.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { Caveats } from "../checks/Caveats.tsx";
import { showWalkThrough } from "../panels.ts";
import { LEVELS } from "../review/labels.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { runJob } from "../worker/job.ts";
import { Faults } from "./Faults.tsx";
import { SignatureMeaning } from "./SignatureMeaning.tsx";
import { SignForm } from "./SignForm.tsx";
import { StandingNotice } from "./StandingNotice.tsx";

function blockerOf({ faults }: PartReview): string | undefined {
  const open = faults.filter(({ acceptance }) => !acceptance).length;
  return open > 0 ? `Fix or accept ${counted(open, "finding")} first.` : undefined;
}

/** All that it takes to sign one part: how it stands, what was found, and the form. */
export function PartSignOff({ part }: { part: Part }): ReactElement {
  const plan = useApp((state) => state.plan);
  const revision = useApp((state) => state.revision);
  const signing = useApp((state) => state.signing);
  const ask = useCallback(
    async (signal: AbortSignal) => ({ plan, review: await runJob("reviewPart", { plan, part, signing }, { signal }) }),
    [plan, part, signing],
  );
  const { value: current, last, error } = useAnswer(ask);
  const review = last?.review;
  const waiting = error ? "It cannot be signed unchecked." : "Checking…";
  return (
    <div className="sign-off-part">
      <StandingNotice part={part} />
      {error && (
        <Notice tone="review" icon={CircleHelp} title="Not checked">
          <p>{error.message}</p>
        </Notice>
      )}
      {last && (
        <section className="stack" aria-label="Checks" aria-busy={!current}>
          <Found part={part} {...last} />
        </section>
      )}
      {part === "layout" && (
        <section className="sign-off-walk" aria-label="Walk-through">
          <p className="soft">
            {review?.tapes.length
              ? `${counted(review.tapes.length, "taped width")} will go into the receipt.`
              : "In the room? Tape its tightest places, and the widths go into the receipt."}
          </p>
          <Button icon={Ruler} onClick={() => showWalkThrough(true)}>
            Walk through
          </Button>
        </section>
      )}
      <SignForm
        part={part}
        revision={revision}
        withExceptions={Boolean(review?.faults.length)}
        blocked={current ? blockerOf(current.review) : waiting}
      />
      <SignatureMeaning />
    </div>
  );
}

function Found({
  part,
  plan,
  review: { claims, faults },
}: {
  part: Part;
  plan: Plan;
  review: PartReview;
}): ReactElement {
  const Icon = LEVELS[claims.verdict].icon;
  return (
    <>
      <div className="remark sign-off-verdict" data-tone={claims.verdict}>
        <Icon aria-hidden />
        <p>
          <strong>{describeVerdict(`The ${part}`, claims)}</strong>{" "}
          {faults.length > 0 && "What is not fixed must be accepted, with a name and a reason. "}
          <span className="soft">{REHEARSAL}</span>
        </p>
      </div>
      {faults.length > 0 && <Faults plan={plan} part={part} faults={faults} />}
      <Caveats of={claims} limits={claims.limits} units={plan.units} folded={faults.length > 0} />
    </>
  );
}
