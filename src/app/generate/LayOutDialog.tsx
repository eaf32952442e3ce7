import type { ReactElement } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { CapacityChart } from "./CapacityChart.tsx";
import { FillForm } from "./FillForm.tsx";
import { MoreSeatsForm } from "./MoreSeatsForm.tsx";
import { type LayOutTab, showLayOut } from "./open.ts";
import { StockList } from "./StockList.tsx";
import "./generate.css";

export default function LayOutDialog({ tab }: { tab: LayOutTab }): ReactElement {
  return (
    <Dialog title="Lay out the room" wide onClose={() => showLayOut(undefined)}>
      <div className="lay-out">
        <Tabs<LayOutTab>
          label="Ways to lay out"
          value={tab}
          onChange={showLayOut}
          tabs={[
            { id: "fill", label: "Fill", content: <FillForm /> },
            { id: "capacity", label: "How many fit?", content: <CapacityChart /> },
            { id: "more", label: "Add seats", content: <MoreSeatsForm /> },
            { id: "stock", label: "Stock", content: <StockList /> },
          ]}
        />
      </div>
    </Dialog>
  );
}
