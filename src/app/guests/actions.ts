import { freshIds } from "../../plan/fresh.ts";
import { edit, useApp } from "../store.ts";
import { chooseGuests } from "./chosen.ts";

export function addGuest(): void {
  const id = freshIds(useApp.getState().plan)("guest");
  if (edit([{ type: "add-guests", guests: [{ id, name: "New guest" }] }], "Add a guest").ok) chooseGuests([id]);
}
