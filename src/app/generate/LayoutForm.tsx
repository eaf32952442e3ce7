import { CircleX, TriangleAlert } from "lucide-react";
import { type FormEvent, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { Layout } from "../../arrange/generate/layout.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Solving } from "../../workspace/offer.ts";
import { UseQuestion } from "../checks/UseQuestion.tsx";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { JobOptions } from "../worker/job.ts";
import { SearchBar } from "./SearchBar.tsx";
import { proposeLayout } from "./solve.ts";
import { useLayoutSearch } from "./use-search.ts";

interface LayoutFormProps {
  /** The words on its button. */
  action: string;
  solved: Solving;
  job(plan: Plan, options: JobOptions<number>): Promise<Layout>;
  children: ReactNode;
}

const TROUBLES = {
  short: "Not everyone fits",
  "room-fails": "The room itself does not pass",
  none: "Nothing to propose",
};

/** Proposes a layout that does all that was asked. Of any other it tells first. */
export function LayoutForm({ action, solved, job, children }: LayoutFormProps): ReactElement {
  const search = useLayoutSearch<Layout>();
  const { found } = search;
  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer holds only for the request that it was found for.
  useEffect(search.cancel, [JSON.stringify(solved)]);
  const told = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (found) told.current?.scrollIntoView({ block: "nearest" });
  }, [found]);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const answer = await search.start(({ plan }, options) => job(plan, options));
    if (answer?.result.status === "passes") proposeLayout(answer.base, answer.result, solved);
  };
  const status = found?.result.status;
  return (
    <form className="stack lay-out-form" onSubmit={submit}>
      <UseQuestion />
      <div ref={told} className="lay-out-answer" role="status">
        {found && status && status !== "passes" && (
          <Notice
            tone={status === "short" ? "review" : "fail"}
            icon={status === "short" ? TriangleAlert : CircleX}
            title={TROUBLES[status]}
          >
            {found.result.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
            {status !== "none" && (
              <Button onClick={() => proposeLayout(found.base, found.result, solved)}>
                Propose {found.result.title.toLowerCase()}
              </Button>
            )}
          </Notice>
        )}
      </div>
      <div className="field-grid">{children}</div>
      <SearchBar search={search} action={action} />
    </form>
  );
}
