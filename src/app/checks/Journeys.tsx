import { Milestone, Plus } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { MAX } from "../../plan/fields.ts";
import { type Journey, journeyName } from "../../plan/venue.ts";
import { currentReport, edit, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { SelectField } from "../ui/Field.tsx";
import { JourneyDetails } from "./JourneyDetails.tsx";
import "./journeys.css";
import { useChecksView } from "./navigation.ts";

const NONE: Journey[] = [];

/** It starts with whatever is selected, in the order that it was picked. */
function newJourney(journeys: Journey[]): Journey {
  let number = journeys.length + 1;
  while (journeys.some(({ id }) => id === `journey-${number}`)) number++;
  const stops = useApp.getState().selection.slice(0, MAX.stops);
  return { id: `journey-${number}`, label: `Journey ${number}`, stops };
}

export default function Journeys(): ReactElement {
  const plan = useApp((state) => state.plan);
  const report = useApp(currentReport);
  const [chosen, choose] = useState<string>();
  const { journeys = NONE } = plan;
  const journey = journeys.find(({ id }) => id === chosen) ?? journeys[0];
  useEffect(() => {
    useChecksView.setState({ journey: journey?.id });
    return () => useChecksView.setState({ journey: undefined });
  }, [journey?.id]);
  const legs = useMemo(() => report?.legs.filter((leg) => leg.journey === journey?.id), [report, journey]);
  const add = (): void => {
    const added = newJourney(journeys);
    if (edit([{ type: "settings", journeys: [...journeys, added] }], "Add a journey").ok) choose(added.id);
  };
  const replace = (changed: Journey | undefined, label: string): void => {
    const others = journeys.flatMap((each) => (each === journey ? (changed ?? []) : each));
    edit([{ type: "settings", journeys: others }], label);
  };
  const addButton = (
    <Button icon={Plus} disabled={journeys.length >= MAX.journeys} onClick={add}>
      New journey
    </Button>
  );
  const isBlocked = ({ id }: Journey): boolean => report?.legs.some((leg) => leg.journey === id && !leg.ok) ?? false;
  return (
    <div className="review-body stack journeys">
      {journey ? (
        <>
          <div className="row journey-row">
            <SelectField label="Journey" value={journey.id} onChange={({ target }) => choose(target.value)}>
              {journeys.map((each) => (
                <option key={each.id} value={each.id}>
                  {journeyName(each)}
                  {isBlocked(each) && " (blocked)"}
                </option>
              ))}
            </SelectField>
            {addButton}
          </div>
          <JourneyDetails key={journey.id} plan={plan} journey={journey} legs={legs} onChange={replace} />
        </>
      ) : (
        <EmptyState icon={Milestone} title="No journeys yet" action={addButton}>
          List the stops that a wheelchair, stretcher or trolley makes, such as register, vaccinate and leave. Each leg
          is checked.
        </EmptyState>
      )}
    </div>
  );
}
