import { lazy, type ReactElement } from "react";
import { LazyDialog } from "../ui/modal.tsx";
import { GuestList } from "./GuestList.tsx";
import { GuestToolbar } from "./GuestToolbar.tsx";
import "./guests.css";
import { closeGuestDialog, useGuestDialog } from "./dialogs.ts";
import { AddGuestDialog } from "./list/AddGuestDialog.tsx";
import { FilterDialog } from "./list/FilterDialog.tsx";

const ImportGuests = lazy(() => import("../import/ImportGuests.tsx"));
const DownloadGuests = lazy(() => import("../import/DownloadGuests.tsx"));

export default function GuestsPanel(): ReactElement {
  const dialog = useGuestDialog((state) => state.dialog?.type);
  return (
    <>
      <GuestToolbar />
      <GuestList />
      {dialog === "add" && <AddGuestDialog />}
      {dialog === "filter" && <FilterDialog />}
      <LazyDialog>
        {dialog === "import" && <ImportGuests onClose={closeGuestDialog} />}
        {dialog === "download" && <DownloadGuests onClose={closeGuestDialog} />}
      </LazyDialog>
    </>
  );
}
