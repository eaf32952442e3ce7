import type { ReactElement } from "react";
import { FixButton } from "../review/FixButton.tsx";
import { CrewExchange } from "./CrewExchange.tsx";
import { solveRota } from "./solve.ts";

export function CrewToolbar(): ReactElement {
  return (
    <div className="crew-toolbar">
      <FixButton label="Fill open shifts" onClick={() => solveRota({ task: "fill" })} />
      <CrewExchange />
    </div>
  );
}
