import type { ReactElement } from "react";
import { cornersOf } from "../../../commands/reshape.ts";
import { boxAround, boxCentre } from "../../../geometry/box.ts";
import { degreesOf } from "../../../geometry/point.ts";
import { boundsOf, footprintOf, type Item, presenceOf, seatsOf } from "../../../plan/item.ts";
import { iconOf } from "../icons.ts";

const CHAIR_BAND = 500;
const CHAIR = 380;

/** Things up to this size share one scale, so that a cot looks smaller than a banquet table. */
const LEAST_EXTENT = 3000;

/** More chairs than this would be a smudge, and slow to draw. */
const MOST_CHAIRS = 200;

/** Items drawn small, from the footprints and seats that the checks use. */
export function Preview({ items }: { items: Item[] }): ReactElement {
  const { minX, minY, maxX, maxY } = boxAround(items.map((item) => boundsOf(item, CHAIR_BAND)));
  if (minX === maxX && minY === maxY) {
    const Icon = iconOf(items[0]);
    return (
      <span className="preview">
        <Icon aria-hidden />
      </span>
    );
  }
  const extent = Math.max(LEAST_EXTENT, maxX - minX, maxY - minY) * 1.06;
  const [x, y] = boxCentre({ minX, minY, maxX, maxY });
  const seats = items.flatMap((item) => seatsOf(item, CHAIR_BAND));
  return (
    <svg className="preview" aria-hidden viewBox={`${x - extent / 2} ${y - extent / 2} ${extent} ${extent}`}>
      {items.map((item) => (
        <path key={item.id} data-type={item.type} data-presence={presenceOf(item)} d={pathOf(item)} />
      ))}
      {seats.length <= MOST_CHAIRS &&
        seats.map(({ at, facing }) => (
          <rect
            key={String(at)}
            x={-CHAIR / 2}
            y={-CHAIR / 2}
            width={CHAIR}
            height={CHAIR}
            rx={90}
            transform={`translate(${at}) rotate(${degreesOf(facing)})`}
          />
        ))}
    </svg>
  );
}

function pathOf(item: Item): string {
  const corners = item.type !== "wall" && cornersOf(item);
  if (corners) return `M${corners.join("L")}Z`;
  return footprintOf(item, 0)
    .map(({ core, radius }) => {
      if (core.length > 1) return `M${core.join("L")}Z`;
      const r = radius || CHAIR / 2;
      return `M${core[0]}m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
    })
    .join("");
}
