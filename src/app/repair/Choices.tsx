import { type ReactElement, useEffect } from "react";
import { create } from "zustand";
import type { RepairChoice } from "../../arrange/choices.ts";
import type { RepairRequest } from "../../arrange/repair.ts";
import { AIM_TITLES, describeEffort } from "../../arrange/words.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import { offerOfRepair } from "../../workspace/repair-solver.ts";
import { reported } from "../review/propose.ts";
import { workspace } from "../store.ts";
import "./repair.css";

/** The last choices found, and the revision and request that they answer. They outlast a change of tab. */
const useChoices = create<{ question?: string; choices: RepairChoice[] }>(() => ({ choices: [] }));

/** Other ways to make the same repair. Only a proposal that is the person's one repair can be swapped whole. */
export function Choices({ proposal }: { proposal: Proposal }): ReactElement | undefined {
  const [{ solved, askedBy }, ...others] = proposal.parts;
  if (others.length > 0 || solved?.by !== "repair" || askedBy !== "person") return undefined;
  return <ChoiceList revision={proposal.baseRevision} request={solved.options ?? {}} />;
}

function ChoiceList({ revision, request }: { revision: number; request: RepairRequest }): ReactElement | undefined {
  const { aim = "least-moving", ...scope } = request;
  const question = JSON.stringify([revision, scope]);
  const found = useChoices();
  useEffect(() => {
    if (useChoices.getState().question === question) return;
    const search = new AbortController();
    workspace.repairChoices(JSON.parse(question)[1], search.signal).then(
      (choices) => useChoices.setState({ question, choices }),
      () => search.signal.aborted || useChoices.setState({ question, choices: [] }),
    );
    return () => search.abort();
  }, [question]);

  if (found.question !== question || found.choices.length < 2) return undefined;
  const choose = (choice: RepairChoice): void => {
    const { plan, proposal } = workspace.state;
    const made = offerOfRepair(plan, choice);
    if (!made.ok || !made.offer) return;
    const solved = { by: "repair", options: { ...scope, aim: choice.aim } };
    reported(workspace.stage(revision, { ...made.offer, solved, askedBy: "person", replaces: proposal?.hash }));
  };
  return (
    <fieldset className="repair-choices">
      <legend className="caption">Ways to fix it</legend>
      {found.choices.map((choice) => (
        <label key={choice.aim}>
          <input type="radio" name="repair-aim" checked={choice.aim === aim} onChange={() => choose(choice)} />
          <span>
            <strong>{AIM_TITLES[choice.aim]}</strong>
            <span className="soft">{describeEffort(choice)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
