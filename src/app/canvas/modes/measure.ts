import { formatLength } from "../../../geometry/length.ts";
import { announce } from "../../store.ts";
import { showDraft, useDraft } from "../draft.ts";
import type { Gesture, Pointer } from "../gestures/gesture.ts";
import { measuring, tapeEnd } from "../gestures/measure.ts";
import { currentScene, type Mode } from "./mode.ts";

/** Measures by a drag or by two clicks. The last tape stays until the next is begun. */
export function measureMode(): Mode {
  let tape: Gesture | undefined;
  const move = (pointer: Pointer): void => {
    if (tape) showDraft(tape(pointer));
    else showDraft({ tapes: useDraft.getState().draft.tapes, sketch: [tapeEnd(currentScene(), pointer)] });
  };
  const drop = (pointer: Pointer): void => {
    move(pointer);
    tape = undefined;
    for (const { length } of useDraft.getState().draft.tapes ?? []) {
      announce(`Measured ${formatLength(length, currentScene().units)}.`);
    }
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
