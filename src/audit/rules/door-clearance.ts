import { between, degreesOf, step } from "../../geometry/point.ts";
import { clearance, rectangle, type Shape } from "../../geometry/shape.ts";
import { apronOf, type Doorway, isInOutline } from "../../plan/doorways.ts";
import { presenceOf } from "../../plan/item.ts";
import { hingeOf } from "../../plan/items/door.ts";
import type { LimitName } from "../../plan/limits.ts";
import type { Obstacle } from "../../routes/floor.ts";
import { doorFault } from "../../routes/traveller.ts";
import { Claims } from "../measures/intrusions.ts";
import { wheelchair } from "../measures/wheelchair-ways.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** The floor that a wheelchair needs to pull a door open. Where the hinge is not given, either side may be the latch. */
export function pullSpace(survey: Survey, doorway: Doorway): Shape[] {
  const { door, centre, along, inward, thickness } = doorway;
  const { swing = "in" } = door;
  if (!survey.pack.rules["door-clearance"] || doorFault(doorway, wheelchair(survey))) return [];
  if (swing === "none" || (swing === "out" && isInOutline(doorway))) return [];
  const depth = survey.limit("pull-clearance");
  const latch = hingeOf(door) === "both" ? 0 : survey.limit("latch-clearance");
  // Walking inward, `along` points to the left.
  const [left, right] = [door.hinge === "left" ? 0 : latch, door.hinge === "right" ? 0 : latch];
  const [x, y] = step(
    step(centre, along, (left - right) / 2),
    inward,
    ((swing === "in" ? 1 : -1) * (thickness + depth)) / 2,
  );
  return [rectangle({ x, y, rotation: degreesOf(along) }, door.width + left + right, depth)];
}

export function* doorClearance(survey: Survey): Generator<Evidence> {
  const { site, limits } = survey;
  const floor = site.floor("wheels");
  for (const doorway of site.doorways.values()) {
    const { door } = doorway;
    if (doorFault(doorway, wheelchair(survey)) || door.swing === "none") continue;
    const [pull, apron] = [pullSpace(survey, doorway), apronOf(doorway, limits["door-apron"])];
    const near = [...new Set([...pull, ...apron].flatMap(({ box }) => floor.near(box)))];
    const claims = new Claims(
      near.filter((one) => !liesInDoor(doorway, one)).map((shape) => ({ owner: shape.owner, shape })),
    );
    const [inPull, inApron] = [claims.intrudedBy(pull), claims.intrudedBy(apron)];
    for (const [owner, { at }] of new Map([...inApron, ...inPull])) {
      const item = site.item.get(owner);
      const isFurniture = item !== undefined && presenceOf(item) === "furniture";
      // Furniture or a column in the apron is `keep-clear`'s to report.
      if (inApron.has(owner) && (isFurniture || item?.type === "fixture")) continue;
      const needs = inPull.has(owner)
        ? `${survey.length(survey.limit("pull-clearance"))} in front and ${survey.length(survey.limit("latch-clearance"))} past the latch to pull it open`
        : `${survey.length(limits["door-apron"])} in front to push it open`;
      const hinge =
        inPull.has(owner) && !door.hinge && hingeOf(door) !== "both"
          ? " Its hinge side is not given, so both sides must be free."
          : "";
      const own: LimitName[] = inPull.has(owner) ? ["pull-clearance", "latch-clearance"] : ["door-apron"];
      const isCertain = isFurniture || own.some((name) => survey.isStrict(name));
      yield {
        level: isCertain ? "fail" : "review",
        message: `At ${survey.name(door.id)} a wheelchair needs ${needs}, and ${survey.name(owner)} is in the way.${hinge}${isCertain ? "" : " An approach from the side may do."}`,
        items: [owner, door.id],
        at,
      };
    }
  }
}

/** Whether a shape is part of the very wall that the door is in. */
const liesInDoor = ({ pierced }: Doorway, obstacle: Obstacle): boolean =>
  pierced.some(({ id, run }) => id === obstacle.owner && clearance(obstacle, ...between(...run)) <= 1e-3);
