import { doorFault } from "../../routes/traveller.ts";
import { hasWayIn, obstructions, wheelchair } from "../access.ts";
import { wheelchairDestinations } from "../destinations.ts";
import { hasWayOut, walker } from "../egress.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";

export function* doorWidth(survey: Survey): Generator<Evidence> {
  const doorways = [...survey.site.doorways.values()];
  if (!hasWayOut(survey)) {
    const exits = doorways.filter(({ door }) => door.exit).map(({ door }) => door.id);
    const why = `${listed(exits.map((id) => survey.name(id)))} must be open and at least ${survey.length(walker(survey).doorWidth)} wide.`;
    yield {
      key: "exit",
      message: `The room has no exit. ${exits.length > 0 ? why : "Add a door and mark it as one."}`,
      items: exits,
    };
  }
  if (hasWayIn(survey)) {
    yield* obstructions(survey, true);
    return;
  }
  const required = survey.limits["door-width"];
  const entrances = doorways.filter(({ door }) => door.entrance);
  const [widest] = entrances
    .filter((doorway) => doorFault(doorway, wheelchair(survey)) === "narrow")
    .sort((a, b) => b.clear - a.clear);
  const affects = survey.take(wheelchairDestinations).map(({ id }) => id);
  if (widest) {
    const { door, clear, centre } = widest;
    const message = `${survey.name(door.id)} is the widest step-free entrance. It is ${survey.length(clear)} wide and needs ${survey.length(required)}.`;
    yield { key: "entrance", message, items: [door.id], affects, at: centre, measured: clear, required };
  } else {
    const message = "The room has no open, step-free entrance, so a wheelchair cannot get in.";
    yield {
      key: "entrance",
      message,
      items: entrances.map(({ door }) => door.id),
      affects,
      at: entrances[0]?.centre,
      required,
    };
  }
}
