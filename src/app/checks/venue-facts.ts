import { withFields } from "../../commands/command.ts";
import { edit, useApp } from "../store.ts";

export const LABELS = {
  use: "Use of the room",
  sprinklers: "Sprinklers",
  voiceAlarm: "Voice alarm",
  ceilingHeight: "Ceiling height",
  extraPeople: "Extra people, with no seat",
  existingBuilding: "An existing building, not a new one",
  widthsBetweenSteps: "The state counts widths between 0.60 m steps",
};

export function setFact(fact: keyof typeof LABELS, value: unknown): void {
  const { venue = {} } = useApp.getState().plan;
  edit([{ type: "settings", venue: withFields(venue, { [fact]: value }) }], `Change “${LABELS[fact]}”`);
}
