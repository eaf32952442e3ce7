import { Ban } from "lucide-react";
import { type ReactElement, type ReactNode, useCallback, useMemo } from "react";
import { titleOf } from "../../../audit/titles.ts";
import { capitalised, listed } from "../../../audit/words.ts";
import { termKey } from "../../../crew/model.ts";
import type { Candidate, Stopped } from "../../../crew/rank.ts";
import { indexById, type Plan } from "../../../plan/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { useFirstFew } from "../../ui/use-first-few.tsx";
import { runJob } from "../../worker/job.ts";
import { proposeOnShown } from "../actions.ts";
import type { Card } from "../board/board.ts";
import { focusBoard } from "../state.ts";

const MOST_NAMED = 12;

/** Who could take a place, best first, and the rule that stops each of the others. */
export function RankedCover({ plan, card }: { plan: Plan; card: Card }): ReactElement {
  const { shift, assignment } = card;
  const [id, instead] = [shift.id, assignment?.worker];
  const ask = useCallback(() => runJob("rankCover", { plan, shift: id, instead }), [plan, id, instead]);
  const { last: value, error, busy } = useAnswer(ask);
  const workers = useMemo(() => indexById(plan.workers), [plan]);
  if (!value) return <p className="soft">{error ? "Who could take it could not be worked out." : "Checking…"}</p>;

  const nameOf = (worker: string): string => workers.get(worker)?.name ?? worker;
  const hasRole = ({ worker }: Stopped): boolean =>
    Boolean(workers.get(worker)?.roles.map(termKey).includes(termKey(shift.role)));
  const [stopped, others] = [value.stopped.filter(hasRole), value.stopped.filter((each) => !hasRole(each))];
  const nobody = shift.headcount > card.open ? "Nobody else" : "Nobody";
  function offer({ worker, reasons }: Candidate): void {
    const places = [{ shift: id, worker, ...(assignment && { replaces: assignment.id }) }];
    focusBoard();
    proposeOnShown({
      title: "Cover for a shift",
      commands: [{ type: "assign", places }],
      reason: `${nameOf(worker)} ${listed(reasons)}.`,
    });
  }
  return (
    <div className="stack" aria-busy={busy}>
      {value.eligible.length === 0 && (
        <Notice tone={assignment ? "advice" : "review"} icon={Ban} title={`${nobody} can take it as the rota stands`}>
          {stopped.length === 0 && (
            <p>
              {nobody} works as {shift.role}.
            </p>
          )}
        </Notice>
      )}
      <People title={assignment ? "Could take it instead" : "Could take it"} entries={value.eligible}>
        {(candidate) => (
          <>
            <p>
              <b>{nameOf(candidate.worker)}</b>
              <span className="remark-note soft">{capitalised(listed(candidate.reasons))}.</span>
            </p>
            {!assignment?.pinned && (
              <Button
                aria-label={`Propose ${nameOf(candidate.worker)}`}
                disabled={busy}
                onClick={() => offer(candidate)}
              >
                Propose
              </Button>
            )}
          </>
        )}
      </People>
      <People title="Stopped by a rule" entries={stopped}>
        {({ worker, rule, reason }) => (
          <p>
            <b>{nameOf(worker)}</b>
            <span className="remark-note soft">
              {titleOf(rule)}: {reason}.
            </span>
          </p>
        )}
      </People>
      {others.length > 0 && (
        <p className="remark-note soft">
          Not qualified as {shift.role}:{" "}
          {listed(
            others.map(({ worker }) => nameOf(worker)),
            MOST_NAMED,
          )}
          .
        </p>
      )}
    </div>
  );
}

const AT_FIRST = 8;

interface PeopleProps<T> {
  title: string;
  entries: T[];
  children(entry: T): ReactNode;
}

function People<T extends { worker: string }>({ title, entries, children }: PeopleProps<T>): ReactNode {
  const [shown, more] = useFirstFew(entries, AT_FIRST);
  if (entries.length === 0) return null;
  return (
    <div>
      <h3 className="caption">{title}</h3>
      <ol aria-label={title}>
        {shown.map((entry) => (
          <li key={entry.worker} className="row">
            {children(entry)}
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}
