import { create } from "zustand";
import { whenPlanOpens } from "../store.ts";

/** The note to staff. It outlasts the dialog, so that going back to mend a shift loses nothing. */
export const useNote = create<{ note: string }>(() => ({ note: "" }));

whenPlanOpens(() => useNote.setState({ note: "" }));
