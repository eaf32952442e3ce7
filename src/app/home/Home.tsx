import { ArrowLeft, BadgeCheck, FolderOpen, LayoutGrid, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { FromDrawing } from "../drawings/FromDrawing.tsx";
import { NewRoom } from "../editor/new-room/NewRoom.tsx";
import { useSaveState } from "../storage/autosave.ts";
import { useStorageChanges } from "../storage/changes.ts";
import { openNewPlan, openPlanFile } from "../storage/open-plan.ts";
import { listPlans } from "../storage/plans.ts";
import { useStored } from "../storage/use-stored.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { takeFocus } from "../ui/refs.ts";
import { Backups } from "./Backups.tsx";
import { DeletedPlans } from "./DeletedPlans.tsx";
import "./home.css";
import { showScreen } from "../screen.ts";
import { PlanCard } from "./PlanCard.tsx";
import { Templates } from "./Templates.tsx";

export default function Home(): ReactElement {
  const { value: records, problem } = useStored(listPlans, useStorageChanges());
  const { planId, status } = useSaveState();
  const [creating, setCreating] = useState(false);
  const plans = records?.filter(({ deletedAt }) => !deletedAt);
  const deleted = records?.filter(({ deletedAt }) => deletedAt) ?? [];
  const canGoBack = status === "failed" || plans?.some(({ id }) => id === planId);

  return (
    <div className="home">
      <title>All plans · Floorproof</title>
      <header className="home-bar">
        <img src="icon.svg" alt="" width={28} height={28} />
        <h1 ref={takeFocus} tabIndex={-1}>
          Floorproof
        </h1>
        {canGoBack && (
          <Button variant="quiet" icon={ArrowLeft} onClick={() => showScreen("plan")}>
            Back to the plan
          </Button>
        )}
        <Button icon={BadgeCheck} onClick={() => showScreen("verify")}>
          Verify a receipt
        </Button>
        <FileButton icon={FolderOpen} label="Open plan" onFile={openPlanFile} />
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New plan
        </Button>
      </header>
      <main className="home-page">
        <section className="stack" aria-labelledby="your-plans">
          <h2 id="your-plans">Your plans</h2>
          {(problem || plans?.length === 0) && (
            <EmptyState icon={LayoutGrid} title={problem ?? "No plans yet"}>
              Choose New plan to draw a room or bring in its drawing, or start from a template below.
            </EmptyState>
          )}
          <ul className="plan-cards">
            {plans?.map((record) => (
              <PlanCard key={record.id} record={record} />
            ))}
          </ul>
          {deleted.length > 0 && <DeletedPlans records={deleted} />}
        </section>
        <Backups />
        <Templates />
      </main>
      {creating && (
        <Dialog wide title="New plan" onClose={() => setCreating(false)}>
          <FromDrawing />
          <NewRoom onCreate={openNewPlan} />
        </Dialog>
      )}
    </div>
  );
}
