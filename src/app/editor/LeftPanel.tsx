import type { ReactElement } from "react";
import { Tabs } from "../ui/Tabs.tsx";
import { Catalogue } from "./catalogue/Catalogue.tsx";
import { showTab, useNavigation } from "./navigation.ts";
import { ObjectList } from "./objects/ObjectList.tsx";

export function LeftPanel(): ReactElement {
  const tab = useNavigation((state) => state.tab);
  return (
    <Tabs
      label="Objects and things to add"
      value={tab}
      onChange={showTab}
      tabs={[
        { id: "objects", label: "Objects", content: <ObjectList /> },
        { id: "add", label: "Add", content: <Catalogue /> },
      ]}
    />
  );
}
