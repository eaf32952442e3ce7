import type { ReactNode } from "react";
import { useApp } from "../../store.ts";
import { useCrewView } from "../state.ts";
import { AbsenceDialog } from "./AbsenceDialog.tsx";
import "./forms.css";
import { PersonDialog } from "./PersonDialog.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { ShiftDialog } from "./ShiftDialog.tsx";
import { SuggestDialog } from "./SuggestDialog.tsx";

export function CrewDialogs(): ReactNode {
  const dialog = useCrewView((view) => view.dialog);
  const plan = useApp((state) => state.plan);
  if (dialog?.type === "person") return <PersonDialog plan={plan} id={dialog.id} />;
  if (dialog?.type === "shift") return <ShiftDialog plan={plan} {...dialog} />;
  if (dialog?.type === "absence") return <AbsenceDialog plan={plan} {...dialog} />;
  if (dialog?.type === "suggest") return <SuggestDialog plan={plan} />;
  return dialog && <SettingsDialog plan={plan} />;
}
