import { CircleHelp, Ruler } from "lucide-react";
import { type ReactElement, useCallback, useEffect } from "react";
import { REHEARSAL } from "../../audit/caveats.ts";
import { counted } from "../../audit/words.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Part, TapedWidth } from "../../receipts/receipt.ts";
import type { PartReview } from "../../receipts/sign-off.ts";
import { placeKey } from "../../receipts/taped.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { Caveats } from "../checks/Caveats.tsx";
import { LEVELS } from "../review/labels.ts";
import { useApp, workspace } from "../store.ts";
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

/** A limit may have changed since a width was taped, and the findings panel cannot tell which limit that was. */
function holdToPresentLimits(judged: TapedWidth[]): void {
  const { taped } = workspace.state.signing;
  const judgedAt = new Map(judged.map((tape) => [placeKey(tape), tape]));
  const next = taped.map((tape) => judgedAt.get(placeKey(tape)) ?? tape);
  if (!same(next, taped)) workspace.prepare({ taped: next });
}

/** All that it takes to sign one part: how it stands, what was found, and the form. */
export function PartSignOff({ part, onWalk }: { part: Part; onWalk(): void }): ReactElement {
  const plan = useApp((state) => state.plan);
  const revision = useApp((state) => state.revision);
  const signing = useApp((state) => state.signing);
  const ask = useCallback(
    async (signal: AbortSignal) => ({ plan, review: await runJob("reviewPart", { plan, part, signing }, { signal }) }),
    [plan, part, signing],
  );
  const { value: current, last, error } = useAnswer(ask);
  const review = last?.review;
  useEffect(() => {
    if (current) holdToPresentLimits(current.review.tapes);
  }, [current]);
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
          <Button icon={Ruler} onClick={onWalk}>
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
