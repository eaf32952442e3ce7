import { doorFault } from "../../routes/traveller.ts";
import { arriving, obstructions, waysIn } from "../measures/access.ts";
import { wheelchairDestinations } from "../measures/destinations.ts";
import { hasWayOut, walker } from "../measures/egress.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";

export function* doorWidth(survey: Survey): Generator<Evidence> {
  if (!hasWayOut(survey)) yield noExit(survey);
  if (waysIn(survey).length === 0) yield noEntrance(survey);
  else yield* survey.take(obstructions).filter(({ narrowDoor }) => narrowDoor);
}

function noExit(survey: Survey): Evidence {
  const items = [...survey.site.doorways].filter(([, { door }]) => door.exit).map(([id]) => id);
  const names = listed(items.map((id) => survey.name(id)));
  const advice =
    items.length > 0
      ? `${names} must be open and at least ${survey.length(walker(survey).doorWidth)} wide.`
      : "Add a door and mark it as one.";
  return { key: "exit", message: `The room has no exit. ${advice}`, items };
}

function noEntrance(survey: Survey): Evidence {
  const traveller = arriving(survey);
  const required = traveller.doorWidth;
  const entrances = [...survey.site.doorways.values()].filter(({ door }) => door.entrance);
  const [widest] = entrances
    .filter((doorway) => doorFault(doorway, traveller) === "narrow")
    .sort((a, b) => b.clear - a.clear);
  const common = { key: "entrance", affects: survey.take(wheelchairDestinations).map(({ id }) => id), required };
  if (!widest) {
    const message = "The room has no open, step-free entrance, so a wheelchair cannot get in.";
    return { ...common, message, items: entrances.map(({ door }) => door.id), at: entrances[0]?.centre };
  }
  const { door, clear, centre } = widest;
  const message = `${survey.name(door.id)} is the widest step-free entrance. It is ${survey.length(clear)} wide and needs ${survey.length(required)}.`;
  return { ...common, message, items: [door.id], at: centre, measured: clear };
}
