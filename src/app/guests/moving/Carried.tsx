import type { ReactNode } from "react";
import { DragCard } from "../../ui/DragCard.tsx";
import { nameOfGuests } from "../words.ts";
import { useHand } from "./hand.ts";

export function Carried(): ReactNode {
  const movers = useHand((hand) => hand.movers);
  const placement = useHand((hand) => hand.placement);
  if (movers.length === 0) return null;
  return (
    <DragCard hand={useHand} title={nameOfGuests(movers)} refused={placement?.refused}>
      {placement?.outcome ?? "Drop on a table or a seat"}
    </DragCard>
  );
}
