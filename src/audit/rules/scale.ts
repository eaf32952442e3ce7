import { formatLength, type Units } from "../../geometry/length.ts";
import { distance } from "../../geometry/point.ts";
import { CONFIRMATION_SLACK, type Scale } from "../../plan/scale.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

export const describeScale = ({ source, confirmed }: Scale, units?: Units): string =>
  `The room comes from ${source === "dxf" ? "a DXF drawing" : "a traced picture"}. ${
    confirmed
      ? `A person confirmed a length of ${formatLength(confirmed.length, units)} on it.`
      : "Its scale is not confirmed."
  }`;

/** Every width of a room from a drawing is only as true as the drawing's scale. */
export function confirmedScale({ plan }: Survey): Evidence[] {
  const undecided = (message: string): Evidence[] => [{ key: "unconfirmed", level: "review", message, items: [] }];
  if (!plan.scale?.confirmed) {
    return undecided(
      "This room comes from a drawing, whose scale may be wrong. A person must confirm one length that they know.",
    );
  }
  const { from, to, length } = plan.scale.confirmed;
  if (Math.abs(distance(from, to) - length) <= CONFIRMATION_SLACK) return [];
  const [said, drawn] = [length, distance(from, to)].map((value) => formatLength(value, plan.units));
  return undecided(`A length confirmed as ${said} measures ${drawn} on the plan. A person must confirm it again.`);
}
