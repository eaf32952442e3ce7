import { create } from "zustand";

export type Side = "left" | "right";
export type ReviewTab = "findings" | "proposal";

interface Panels extends Record<Side, boolean> {
  tab: ReviewTab;
  /** The hash of the receipt whose dialog is open. */
  receipt?: string;
}

/** On a narrower screen the two sides take turns, which leaves the plan room to be read. */
const roomForBoth = matchMedia("(min-width: 1100px)");

export const usePanels = create<Panels>(() => ({ left: roomForBoth.matches, right: true, tab: "findings" }));

roomForBoth.addEventListener("change", ({ matches }) => usePanels.setState({ left: matches, right: true }));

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

export const showReceipt = (hash: string | undefined): void => usePanels.setState({ receipt: hash });
