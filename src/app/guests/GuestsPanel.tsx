import type { ReactElement } from "react";
import { GuestList } from "./GuestList.tsx";
import { GuestToolbar } from "./GuestToolbar.tsx";
import "./guests.css";

export default function GuestsPanel(): ReactElement {
  return (
    <>
      <GuestToolbar />
      <GuestList />
    </>
  );
}
