import { figuresWith } from "../../../drawing/scene.ts";
import { formatLength } from "../../../geometry/length.ts";
import { announce, useApp } from "../../store.ts";
import { showDraft, useDraft } from "../draft.ts";
import type { Gesture, Pointer } from "../gestures/gesture.ts";
import { measuring, narrowest, tapeEnd } from "../gestures/measure.ts";
import { currentScene, type Mode } from "./mode.ts";

function announceTapes(): void {
  for (const { length } of useDraft.getState().draft.tapes ?? []) {
    announce(`Measured ${formatLength(length, currentScene().units)}.`);
  }
}

/**
 * Measures by a drag or by two clicks. The last tape stays until the next is begun. Two things that are already
 * selected are measured at once, which needs no pointer.
 */
export function measureMode(): Mode {
  const selected = figuresWith(currentScene(), useApp.getState().selection);
  const between = selected.length === 2 && narrowest(...selected);
  if (between) showDraft({ tapes: [between] });
  announceTapes();

  let tape: Gesture | undefined;
  const move = (pointer: Pointer): void => {
    if (tape) showDraft(tape(pointer));
    else showDraft({ tapes: useDraft.getState().draft.tapes, sketch: [tapeEnd(currentScene(), pointer)] });
  };
  const drop = (pointer: Pointer): void => {
    move(pointer);
    tape = undefined;
    announceTapes();
  };
  return {
    hover(pointer): string {
      move(pointer);
      return "crosshair";
    },
    click(pointer): void {
      if (tape) {
        drop(pointer);
      } else {
        tape = measuring(currentScene(), pointer);
        showDraft({ sketch: [tapeEnd(currentScene(), pointer)] });
      }
    },
    recover(): void {
      tape = undefined;
    },
    drag(start): ReturnType<Mode["drag"]> {
      tape = measuring(currentScene(), start);
      return { move, drop };
    },
  };
}
