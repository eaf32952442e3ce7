import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { goTo } from "../../editor/navigation.ts";
import { usePanels } from "../../panels.ts";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";

/** On the day, the plan is opened on a phone to look someone up, and the list starts folded away there. */
export function FindButton(): ReactNode {
  const isListFolded = usePanels(({ left }) => !left);
  const hasNames = useApp(({ plan }) => plan.guests?.some(({ name }) => name));
  if (!isListFolded || !hasNames) return null;
  return (
    <div className="canvas-bar guest-find">
      <Button variant="quiet" icon={Search} onClick={() => goTo("guest-search")}>
        Find a guest
      </Button>
    </div>
  );
}
