import type { ReactElement } from "react";
import { create } from "zustand";
import { whenPlanOpens } from "../store.ts";

/** The seating dialog that is open. It is kept here, as it may be opened from either panel, and outlast both. */
const useShown = create<{ dialog?: ReactElement }>(() => ({}));

export const showSeatingDialog = (dialog: ReactElement): void => useShown.setState({ dialog });
export const closeSeatingDialog = (): void => useShown.setState({ dialog: undefined });

export const SeatingDialog = (): ReactElement | undefined => useShown(({ dialog }) => dialog);

whenPlanOpens(closeSeatingDialog);
