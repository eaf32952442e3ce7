import { ChevronRight, ClipboardPaste, Keyboard } from "lucide-react";
import { type KeyboardEvent, lazy, type ReactElement, Suspense, useEffect, useRef, useState } from "react";
import { useTool } from "../../canvas/tool.ts";
import { useChosenGuests } from "../../guests/chosen.ts";
import { useApp } from "../../store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { preloaded } from "../../ui/preloaded.tsx";
import { pasteFromClipboard } from "../clipboard.ts";
import { useSelectedItems } from "../use-selected-items.ts";
import "./inspector.css";
import { hintFor } from "../keyboard/shortcuts.ts";
import { goTo, showDialog, useArrival } from "../navigation.ts";

const GuestDetails = preloaded(() => import("../../guests/GuestDetails.tsx"));
const SelectionDetails = preloaded(() => import("./SelectionDetails.tsx"));
const RoomDetails = lazy(() => import("./RoomDetails.tsx"));

/** Exact values of the selection. With none, of the room and plan, folded away until they are wanted. */
export function Inspector(): ReactElement {
  const plan = useApp((state) => state.plan);
  const items = useSelectedItems();
  const guests = useChosenGuests((state) => state.ids);
  const [showsRoom, setShowsRoom] = useState(false);
  const panel = useRef<HTMLElement>(null);

  const roomChosen = useTool((state) => state.roomChosen);
  useEffect(() => setShowsRoom(roomChosen), [roomChosen]);
  const takeFocus = (): void => {
    const find = (selector: string): HTMLElement | null | undefined => panel.current?.querySelector(selector);
    if (items.length === 0 && guests.length === 0) setShowsRoom(true);
    (find(".inspector-body :is(input, select, button):enabled:not(.what-if-button)") ?? find("button"))?.focus();
  };
  // A selection's details may not have loaded yet, so they take the keyboard themselves.
  useArrival("inspector", takeFocus, items.length === 0);
  const leaveOnEscape = (event: KeyboardEvent): void => {
    // A menu is outside the panel in the page, though its events arrive here.
    if (event.key !== "Escape" || !event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    (event.target as HTMLElement).blur();
    if (items.length > 0) goTo("objects");
    if (guests.length > 0) goTo("guests");
  };

  return (
    <section ref={panel} aria-label="Details" onKeyDown={leaveOnEscape}>
      {items.length > 0 ? (
        <Suspense>
          <SelectionDetails plan={plan} items={items} onArrival={takeFocus} />
        </Suspense>
      ) : guests.length > 0 ? (
        <Suspense>
          <GuestDetails ids={guests} />
        </Suspense>
      ) : (
        <>
          <div className="inspector-head">
            <h2>
              <button
                type="button"
                className="inspector-fold"
                aria-expanded={showsRoom}
                onClick={() => setShowsRoom(!showsRoom)}
              >
                <ChevronRight aria-hidden />
                Room and units
              </button>
            </h2>
            <IconButton icon={ClipboardPaste} label="Paste" shortcut={hintFor("paste")} onClick={pasteFromClipboard} />
            <IconButton
              icon={Keyboard}
              label="Keyboard shortcuts"
              shortcut={hintFor("sheet")}
              onClick={() => showDialog("shortcuts")}
            />
          </div>
          <Suspense>{showsRoom && <RoomDetails plan={plan} />}</Suspense>
        </>
      )}
    </section>
  );
}
