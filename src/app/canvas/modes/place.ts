import { commitDraft, showDraft } from "../draft.ts";
import type { Draft, Pointer } from "../gestures/gesture.ts";
import { placing } from "../gestures/place.ts";
import { setTool, type Tool, useTool } from "../tool.ts";
import { currentScene, type Mode } from "./mode.ts";

export function placeMode(tool: Extract<Tool, { type: "place" }>): Mode {
  const draftAt = (pointer: Pointer): Draft => placing(currentScene(), tool.items(currentScene().plan), pointer);
  const move = (pointer: Pointer): void => showDraft(draftAt(pointer));
  const drop = (pointer: Pointer): void => {
    const keeps = useTool.getState().keepPlacing || (pointer.adds && !pointer.touch);
    if (commitDraft(draftAt(pointer)) && !keeps) setTool({ type: "select" });
  };
  return {
    hover(pointer): string {
      move(pointer);
      return "copy";
    },
    click: drop,
    drag: () => ({ move, drop }),
  };
}
