import { useClickedMark } from "../canvas/marks.ts";
import { showTab } from "../panels.ts";
import { useApp } from "../store.ts";
import { showChecksView } from "./navigation.ts";

export function showFindings(): void {
  showChecksView(undefined);
  showTab("findings");
}

/** A click on a mark chooses its finding in the list, and leaves the view where it is. */
export function followMarks(): void {
  useClickedMark.subscribe(({ finding }) => {
    useApp.setState({ finding });
    showFindings();
  });
}
