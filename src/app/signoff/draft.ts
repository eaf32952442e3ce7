import { create } from "zustand";
import { whenPlanOpens } from "../store.ts";
import type { Signer } from "./sign.ts";

const BLANK: Signer = { name: "", role: "", note: "" };

/** What has been typed into the form. It outlasts the dialog, so that a look at the plan loses nothing. */
export const useSigner = create<Signer>(() => BLANK);

whenPlanOpens(() => useSigner.setState(BLANK));
