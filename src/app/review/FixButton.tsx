import { LoaderCircle, WandSparkles } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import { useSearch } from "./actions.ts";

/** Starts a search for a repair, and while that runs, stops it: but not on the second half of a double click. */
export function FixButton({ label, onClick }: { label: string; onClick(): void }): ReactElement {
  const { search } = useSearch();
  return search ? (
    <Button icon={LoaderCircle} className="working" onClick={({ detail }) => detail < 2 && search.abort()}>
      Stop searching
    </Button>
  ) : (
    <Button variant="proposed" icon={WandSparkles} onClick={onClick}>
      {label}
    </Button>
  );
}
