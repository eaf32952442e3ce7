import type { ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import type { Search } from "./use-search.ts";

/** A form's last row: its button or, while it searches, how far it has got. One button serves both, and keeps the focus. */
export function SearchBar({ search, action }: { search: Search<unknown>; action: string }): ReactElement {
  const { share, cancel } = search;
  const isRunning = share !== undefined;
  return (
    <div className="lay-out-bar wide">
      {isRunning && (
        <label>
          <span className="soft">Trying layouts…</span>
          {/* The first step can be the longest, and an empty bar would look stuck. */}
          <progress value={share || undefined} />
        </label>
      )}
      <Button
        variant={isRunning ? "plain" : "primary"}
        type="submit"
        onClick={(event) => {
          if (!isRunning) return;
          event.preventDefault();
          cancel();
        }}
      >
        {isRunning ? "Cancel" : action}
      </Button>
    </div>
  );
}
