import { create } from "zustand";
import { useApp } from "../store.ts";

/** The note to staff. It outlasts the dialog, so that going back to mend a shift loses nothing. */
export const useNote = create<{ note: string }>(() => ({ note: "" }));

useApp.subscribe(({ opened }, before) => opened !== before.opened && useNote.setState({ note: "" }));
