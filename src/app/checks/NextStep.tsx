import { DoorOpen } from "lucide-react";
import type { ReactElement } from "react";
import { goTo } from "../editor/navigation.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { UseQuestion } from "./UseQuestion.tsx";

/** What a new room still lacks, which no moving of furniture can mend. */
export default function NextStep(): ReactElement {
  const hasDoors = useApp(({ plan }) => plan.items.some(({ type }) => type === "door"));
  if (hasDoors) return <UseQuestion />;
  return (
    <Notice tone="advice" icon={DoorOpen} title="The room has no doors yet">
      <div className="notice-choices">
        <Button onClick={() => goTo("search")}>Add doors</Button>
      </div>
    </Notice>
  );
}
