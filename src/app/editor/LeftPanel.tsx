import { lazy, type ReactElement, Suspense } from "react";
import { Tabs } from "../ui/Tabs.tsx";
import { showLeftTab, useNavigation } from "./navigation.ts";
import { ObjectList } from "./objects/ObjectList.tsx";

const Catalogue = lazy(() => import("./catalogue/Catalogue.tsx"));
const GuestsPanel = lazy(() => import("../guests/GuestsPanel.tsx"));
const SeatingPanel = lazy(() => import("../seating/SeatingPanel.tsx"));

export function LeftPanel(): ReactElement {
  const tab = useNavigation((state) => state.tab);
  return (
    <Tabs
      label="Objects and things to add"
      value={tab}
      onChange={showLeftTab}
      tabs={[
        { id: "objects", label: "Objects", content: <ObjectList /> },
        {
          id: "add",
          label: "Add",
          content: (
            <Suspense>
              <Catalogue />
            </Suspense>
          ),
        },
        {
          id: "guests",
          label: "Guests",
          content: (
            <Suspense>
              <GuestsPanel />
            </Suspense>
          ),
        },
        {
          id: "seating",
          label: "Seating",
          content: (
            <Suspense>
              <SeatingPanel />
            </Suspense>
          ),
        },
      ]}
    />
  );
}
