import { Redo2, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { redo, undo, useApp } from "../store.ts";
import { IconButton } from "../ui/Button.tsx";
import "./topbar.css";

export function TopBar(): ReactElement {
  const name = useApp((state) => state.plan.name);
  return (
    <header className="topbar">
      <h1>{name}</h1>
      <IconButton icon={Undo2} label="Undo" onClick={undo} />
      <IconButton icon={Redo2} label="Redo" onClick={redo} />
    </header>
  );
}
