import { create } from "zustand";
import type { Part } from "../receipts/receipt.ts";

export type Side = "left" | "right";
export type ReviewTab = "findings" | "proposal" | "activity" | "details";

interface Panels extends Record<Side, boolean> {
  tab: ReviewTab;
  /** On a narrower screen the two sides take turns, which leaves the plan room to be read. */
  takeTurns: boolean;
  /** There is no room for the inspector under the findings, so it has a tab beside them. */
  cramped: boolean;
  /** The hash of the receipt whose dialog is open. */
  receipt?: string;
  /** The part whose sign-off dialog is open. */
  signingOff?: Part;
  walking?: boolean;
  agentDialog?: "console" | "connect";
}

const roomForBoth = matchMedia("(min-width: 1100px)");

const cramped = matchMedia("(max-width: 699px), (max-height: 499px)");

export const usePanels = create<Panels>(() => ({
  left: roomForBoth.matches,
  right: true,
  tab: "findings",
  takeTurns: !roomForBoth.matches,
  cramped: cramped.matches,
}));

roomForBoth.addEventListener("change", ({ matches }) =>
  usePanels.setState({ left: matches, right: true, takeTurns: !matches }),
);
cramped.addEventListener("change", ({ matches }) =>
  usePanels.setState(({ tab }) => ({ cramped: matches, tab: tab === "details" ? "findings" : tab })),
);

export function setSide(side: Side, open: boolean): void {
  usePanels.setState({ ...(open && !roomForBoth.matches && { left: false, right: false }), [side]: open });
}

const OPEN_TAB = ".review [role=tabpanel][data-state=active]";

/** "Fix" and "Approve" change the tab from inside it. The keyboard's focus then follows, rather than being lost. */
export function showTab(tab: ReviewTab): void {
  const hadFocus = document.activeElement?.closest(OPEN_TAB);
  setSide("right", true);
  usePanels.setState({ tab });
  if (hadFocus) requestAnimationFrame(() => document.querySelector<HTMLElement>(OPEN_TAB)?.focus());
}

export function showInspector(): void {
  setSide("right", true);
  if (usePanels.getState().cramped) usePanels.setState({ tab: "details" });
}

export const showReceipt = (hash: string | undefined): void => usePanels.setState({ receipt: hash });

export const showSignOff = (part: Part | undefined): void => usePanels.setState({ signingOff: part });

export const showWalkThrough = (walking: boolean): void => usePanels.setState({ walking });

export const showAgentDialog = (agentDialog: Panels["agentDialog"]): void => usePanels.setState({ agentDialog });
