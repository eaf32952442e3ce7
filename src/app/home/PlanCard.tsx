import { CopyPlus, Download, Ellipsis, FileWarning, Pencil, Recycle, Trash2, UserX } from "lucide-react";
import { type ReactElement, useCallback, useState } from "react";
import { Thumbnail } from "../canvas/Thumbnail.tsx";
import type { PlanRecord } from "../storage/database.ts";
import { openStoredPlan } from "../storage/open-plan.ts";
import { useStored } from "../storage/use-stored.ts";
import { useApp } from "../store.ts";
import { IconButton } from "../ui/Button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu.tsx";
import { when } from "../ui/when.ts";
import { deletePlan, downloadStored, duplicatePlan, latestPlan, renamePlan, reuseRoom } from "./actions.ts";
import { CloseEventDialog } from "./CloseEventDialog.tsx";
import { NameDialog } from "./NameDialog.tsx";
import { summaryOf } from "./summary.ts";

export function PlanCard({ record }: { record: PlanRecord }): ReactElement {
  const { id, stamp, updatedAt, origin } = record;
  const name = record.name || "Untitled plan";
  const read = useCallback(() => latestPlan(id), [id]);
  const openedAt = useApp((state) => state.openedAt);
  // Closing an event is no edit, so `updatedAt` would miss it. The open plan is opened afresh only after it is stored.
  const { value: plan, problem } = useStored(read, `${stamp.writer} ${stamp.count} ${openedAt}`);
  const [asking, setAsking] = useState<"rename" | "reuse" | "close">();
  const close = (): void => setAsking(undefined);

  return (
    <li className="plan-card" aria-label={name}>
      {problem ? (
        <p className="thumbnail thumbnail-broken">
          <FileWarning aria-hidden />
          <strong>This plan cannot be opened</strong>
          <span>{problem}</span>
        </p>
      ) : (
        <Thumbnail plan={plan} />
      )}
      <div className="plan-card-text">
        <button
          type="button"
          className="plan-card-name"
          onClick={() => (problem ? downloadStored(record) : openStoredPlan(id))}
        >
          {problem ? `Download ${name}` : name}
        </button>
        <p className="soft">{plan ? summaryOf(plan) : "\u00a0"}</p>
        <p className="soft">Edited {when(updatedAt)}</p>
        {origin && <p className="plan-card-origin">{origin}</p>}
      </div>
      <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} className="plan-card-more" />}>
        <MenuItem icon={Pencil} disabled={!plan} onSelect={() => setAsking("rename")}>
          Rename…
        </MenuItem>
        <MenuItem icon={CopyPlus} disabled={!plan} onSelect={() => duplicatePlan(id)}>
          Duplicate
        </MenuItem>
        <MenuItem icon={Recycle} disabled={!plan} onSelect={() => setAsking("reuse")}>
          Reuse the room…
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => downloadStored(record)}>
          Download
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={UserX} disabled={!plan} onSelect={() => setAsking("close")}>
          Close event…
        </MenuItem>
        <MenuItem icon={Trash2} onSelect={() => deletePlan(record)}>
          Delete
        </MenuItem>
      </Menu>
      {asking === "rename" && (
        <NameDialog
          title="Rename plan"
          action="Rename"
          initial={record.name}
          onName={(next) => renamePlan(id, next)}
          onClose={close}
        />
      )}
      {asking === "close" && <CloseEventDialog record={record} onClose={close} />}
      {asking === "reuse" && (
        <NameDialog
          title="Reuse the room for a new event"
          action="Create plan"
          hint={`The new plan has the room, furniture and notes of “${name}”, and none of its guests or seating rules.`}
          onName={(next) => reuseRoom(id, next)}
          onClose={close}
        />
      )}
    </li>
  );
}
