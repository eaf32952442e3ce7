import { Armchair } from "lucide-react";
import type { ReactElement } from "react";
import { showLeftTab } from "../editor/navigation.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { Rules } from "./rules/Rules.tsx";
import { SolverControls } from "./SolverControls.tsx";
import "./seating.css";

export default function SeatingPanel(): ReactElement {
  const isEmpty = useApp(({ plan }) => !plan.guests?.length && !plan.rules?.length);
  if (isEmpty) {
    const action = <Button onClick={() => showLeftTab("guests")}>Add guests</Button>;
    return (
      <EmptyState icon={Armchair} title="Nobody to seat yet" action={action}>
        Once there are guests, say who sits together or apart, and have everyone seated.
      </EmptyState>
    );
  }
  return (
    <>
      <SolverControls />
      <Rules />
    </>
  );
}
