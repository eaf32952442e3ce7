import { Ellipsis } from "lucide-react";
import { lazy, type ReactElement, Suspense, useRef } from "react";
import { openPlanFile } from "../storage/open-plan.ts";
import { withChosenFile } from "../ui/chosen-file.ts";
import { BarButton } from "./BarButton.tsx";

const MoreMenu = lazy(() => import("./MoreMenu.tsx"));

/** What is seldom needed. The file input is outside the menu, which has closed by the time that a file is chosen. */
export function MoreButton(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const button = (disabled?: boolean): ReactElement => (
    <BarButton icon={Ellipsis} disabled={disabled}>
      More
    </BarButton>
  );
  return (
    <>
      <input
        ref={input}
        className="unseen"
        type="file"
        accept=".json"
        aria-label="Open plan"
        tabIndex={-1}
        onChange={withChosenFile(openPlanFile)}
      />
      <Suspense fallback={button(true)}>
        <MoreMenu trigger={button()} onOpenFile={() => input.current?.click()} />
      </Suspense>
    </>
  );
}
