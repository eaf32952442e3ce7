import { CircleCheck, CircleX } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { Capacity } from "../../arrange/generate/capacity.ts";
import { type CapacityRequest, STYLE_TITLES } from "../../arrange/generate/request.ts";
import { withFields } from "../../commands/command.ts";
import { Thumbnail } from "../canvas/Thumbnail.tsx";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { Notice } from "../ui/Notice.tsx";
import { runJob } from "../worker/job.ts";
import { SearchBar } from "./SearchBar.tsx";
import { proposeLayout } from "./solve.ts";
import { useLayoutSearch } from "./use-search.ts";
import { selectedArea, WhereField } from "./WhereField.tsx";

export function CapacityChart(): ReactElement {
  const units = useApp((state) => state.plan.units ?? "metric");
  const taped = useApp((state) => state.signing.taped);
  const [request, setRequest] = useState(() => withFields<CapacityRequest>({}, { zone: selectedArea() }));
  const search = useLayoutSearch<Capacity[]>();
  const { found } = search;
  const count = (): void =>
    void search.start(({ plan }, options) => runJob("capacity", { plan, request, taped }, options));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the chart is drawn on opening, and for each new request.
  useEffect(count, [request]);
  const set = (fields: Record<string, unknown>): void => setRequest((before) => withFields(before, fields));
  const failing = found?.result.find(({ status }) => status === "room-fails");
  return (
    <form
      className="field-grid"
      onSubmit={(event) => {
        event.preventDefault();
        count();
      }}
    >
      <WhereField zone={request.zone} onChange={(zone) => set({ zone })} />
      <LengthField
        label="Least gap behind chairs"
        placeholder="Whatever passes"
        units={units}
        max={3000}
        value={request.gap}
        onCommit={(gap) => set({ gap })}
        onClear={() => set({ gap: null })}
      />
      <div className="wide lay-out-answer" role="status">
        {failing && (
          <Notice tone="fail" icon={CircleX} title="The room itself does not pass">
            <p>{failing.notes[0]}</p>
          </Notice>
        )}
      </div>
      {found && (
        <ul className="wide capacity" aria-label="Capacity by style">
          {found.result.map((row) => (
            <Row
              key={row.style}
              row={row}
              choose={() => proposeLayout(found.base, row, { by: "layout", options: { ...request, style: row.style } })}
            />
          ))}
        </ul>
      )}
      {!found && <SearchBar search={search} action="Count" />}
    </form>
  );
}

function Row({ row: { style, status, people, notes, plan }, choose }: { row: Capacity; choose(): void }): ReactElement {
  const title = STYLE_TITLES[style];
  const passes = status === "passes";
  const Icon = passes ? CircleCheck : CircleX;
  return (
    <li>
      <Thumbnail plan={status === "none" ? undefined : plan} />
      <div>
        <h3>
          {title} {status !== "none" && <strong>{people}</strong>}
        </h3>
        <p className="capacity-standing" data-passes={passes}>
          <Icon aria-hidden />
          {passes ? "Passes these checks" : status === "none" ? "Does not fit" : "The room does not pass"}
        </p>
        <p className="soft">{notes.slice(status === "room-fails" ? 1 : 0).join(" ")}</p>
      </div>
      {status !== "none" && (
        <Button aria-label={`Propose ${title} for ${people}`} onClick={choose}>
          Propose
        </Button>
      )}
    </li>
  );
}
