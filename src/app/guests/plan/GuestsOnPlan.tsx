import { type ReactElement, type ReactNode, type RefObject, useEffect } from "react";
import { guestsWith } from "../chart.ts";
import { useChart } from "../current.ts";
import { useGuestDialog } from "../dialogs.ts";
import { Carried } from "../moving/Carried.tsx";
import { FillDialog } from "../moving/FillDialog.tsx";
import { MoveDialog } from "../moving/MoveDialog.tsx";
import "../guests.css";
import { FindButton } from "./FindButton.tsx";
import { Legend } from "./Legend.tsx";
import { showGuestsOn } from "./layer.ts";

/** All that the canvas has once a plan has guests, and what moving them needs whichever panel is open. */
export default function GuestsOnPlan({ surface }: { surface: RefObject<Element | null> }): ReactElement {
  useEffect(() => (surface.current ? showGuestsOn(surface.current) : undefined), [surface]);
  return (
    <>
      <Legend />
      <FindButton />
      <Carried />
      <MovingDialog />
    </>
  );
}

function MovingDialog(): ReactNode {
  const dialog = useGuestDialog((state) => state.dialog);
  const chart = useChart();
  if (dialog?.type === "move") {
    const movers = guestsWith(chart, dialog.ids);
    return movers.length > 0 && <MoveDialog movers={movers} />;
  }
  const table = dialog?.type === "fill" && chart.tables.get(dialog.table)?.table;
  return table && <FillDialog table={table} seat={dialog.seat} />;
}
