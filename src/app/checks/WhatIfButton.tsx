import { DoorClosed } from "lucide-react";
import type { ReactElement } from "react";
import { setTool, useTool } from "../canvas/tool.ts";
import { Button } from "../ui/Button.tsx";
import { showFindings } from "./actions.ts";

export function WhatIfButton({ door }: { door: string }): ReactElement {
  const asked = useTool(({ tool }) => tool.type === "what-if" && tool.door === door);
  const toggle = (): void => {
    setTool(asked ? { type: "select" } : { type: "what-if", door });
    showFindings();
  };
  return (
    <Button className="what-if-button" icon={DoorClosed} aria-pressed={asked} onClick={toggle}>
      What if this door is shut?
    </Button>
  );
}
