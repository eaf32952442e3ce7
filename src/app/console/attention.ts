import { create } from "zustand";
import type { Attention, Pointing, Screen, Tool } from "../../agent/tool.ts";
import { TOOLS } from "../../agent/tools.ts";
import { showPointing } from "../activity/presence.ts";
import { showFindings } from "../checks/actions.ts";
import { showRoom, useCrewPlace } from "../crew/place.ts";
import { useChosenGuests } from "../guests/chosen.ts";
import { chooseFinding, revealItems } from "../review/actions.ts";
import { announce, currentReport, useApp, workspace } from "../store.ts";

function attention(): Attention {
  const { shift, worker } = useCrewPlace.getState().chosen ?? {};
  return {
    items: useApp.getState().selection,
    guests: useChosenGuests.getState().ids,
    shifts: shift ? [shift] : [],
    workers: worker ? [worker] : [],
  };
}

function point({ ids, finding: id, caption }: Pointing): void {
  const { plan, proposal } = workspace.state;
  const finding = currentReport(useApp.getState())?.findings.find((each) => each.id === id);
  showRoom();
  if (finding) {
    chooseFinding(finding);
    // The person may be in the middle of a review.
    if (!proposal) showFindings();
  } else revealItems(ids, plan, ...(proposal?.stale === false ? [proposal.plan] : []));
  showPointing(caption || "Look here", ids);
  announce(`The agent is pointing at the plan. ${caption ?? ""}`);
}

/** What a call sees of the screen. The selection is that of this moment, whatever becomes of it while the call runs. */
export const screenNow = (): Screen => ({ attention: attention(), point });

function offeredNow(): Tool[] {
  const { state } = workspace;
  // The latest audit, even of an earlier revision, so that a shortcut does not blink off while the next one runs.
  const verdicts = [
    useApp.getState().audit?.report.verdict,
    state.proposal?.stale === false && state.proposal.effect.verdict,
  ];
  const situation = { state, attention: attention(), failing: verdicts.includes("fail") };
  return TOOLS.filter(({ offered }) => offered?.when(situation) ?? true);
}

/** The tools that are always there, and the shortcuts that suit what the person is attending to. */
export const useOffered = create<{ tools: Tool[] }>(() => ({ tools: offeredNow() }));

function follow(): void {
  const [before, tools] = [useOffered.getState().tools, offeredNow()];
  if (tools.length !== before.length || tools.some((tool, i) => tool !== before[i])) useOffered.setState({ tools });
}

useApp.subscribe(follow);
useChosenGuests.subscribe(follow);
useCrewPlace.subscribe(follow);
