import { SquareDashedMousePointer } from "lucide-react";
import type { ReactElement } from "react";
import { isMovable } from "../../plan/item.ts";
import { useSelectedItems } from "../editor/use-selected-items.ts";
import { useSearch } from "../review/actions.ts";
import { Button } from "../ui/Button.tsx";
import { fix } from "./actions.ts";

/** Offered while the selection holds something that a repair may move. */
export function FixSelection(): ReactElement | undefined {
  const selected = useSelectedItems();
  const { search } = useSearch();
  if (search || !selected.some((item) => isMovable(item) && !item.locked)) return undefined;
  return (
    <div className="findings-stuck">
      <Button icon={SquareDashedMousePointer} onClick={() => fix({ within: selected.map(({ id }) => id) })}>
        Fix within the selection
      </Button>
    </div>
  );
}
