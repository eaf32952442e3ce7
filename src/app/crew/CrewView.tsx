import type { ReactElement } from "react";
import { CrewToolbar } from "./CrewToolbar.tsx";
import "./crew.css";

export default function CrewView(): ReactElement {
  return (
    <section className="crew" aria-label="Crew">
      <CrewToolbar />
    </section>
  );
}
