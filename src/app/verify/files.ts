import { create } from "zustand";

/** What the Verify page has been given. None of it is stored. */
export const useVerifyFiles = create<{ receipt?: File; plan?: File; earlier: File[] }>(() => ({ earlier: [] }));
