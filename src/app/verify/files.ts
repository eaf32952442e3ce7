import { create } from "zustand";
import { useScreen } from "../screen.ts";

/** What the Verify page has been given. None of it is stored, and leaving the page forgets it. */
export const useVerifyFiles = create<{ receipt?: File; plan?: File; earlier: File[] }>(() => ({ earlier: [] }));

useScreen.subscribe((_, before) => before === "verify" && useVerifyFiles.setState({ earlier: [] }, true));
