import type { ReactElement } from "react";
import { GuestList } from "./GuestList.tsx";
import { GuestToolbar } from "./GuestToolbar.tsx";
import "./guests.css";
import { useGuestDialog } from "./dialogs.ts";
import { AddGuestDialog } from "./list/AddGuestDialog.tsx";
import { FilterDialog } from "./list/FilterDialog.tsx";

export default function GuestsPanel(): ReactElement {
  const dialog = useGuestDialog((state) => state.dialog?.type);
  return (
    <>
      <GuestToolbar />
      <GuestList />
      {dialog === "add" && <AddGuestDialog />}
      {dialog === "filter" && <FilterDialog />}
    </>
  );
}
