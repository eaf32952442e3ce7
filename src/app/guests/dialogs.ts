import { create } from "zustand";
import { whenPlanOpens } from "../store.ts";

export type GuestDialog =
  | { type: "add" }
  | { type: "import" }
  | { type: "download" }
  | { type: "filter" }
  | { type: "move"; ids: string[] }
  | { type: "fill"; table: string; seat: number };

export const useGuestDialog = create<{ dialog?: GuestDialog }>(() => ({}));

export const showGuestDialog = (dialog: GuestDialog): void => useGuestDialog.setState({ dialog });
export const closeGuestDialog = (): void => useGuestDialog.setState({ dialog: undefined });

whenPlanOpens(closeGuestDialog);
