import type { ReactElement } from "react";
import { create } from "zustand";
import { whenPlanOpens } from "../store.ts";

/** A dialog that an action has opened. It is kept here, as it may outlast the panel or dialog that it came from. */
const useShown = create<{ dialog?: ReactElement }>(() => ({}));

export const showPrompt = (dialog: ReactElement): void => useShown.setState({ dialog });
export const closePrompt = (): void => useShown.setState({ dialog: undefined });

export const Prompt = (): ReactElement | undefined => useShown(({ dialog }) => dialog);

whenPlanOpens(closePrompt);
