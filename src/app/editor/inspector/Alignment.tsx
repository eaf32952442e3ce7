import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  type LucideIcon,
} from "lucide-react";
import type { ReactElement } from "react";
import type { Edge } from "../../../commands/align.ts";
import type { Item } from "../../../plan/item.ts";
import { idsOf } from "../../ids.ts";
import { edit } from "../../store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { nameOfAll } from "../words.ts";

const ALIGNMENTS: [Edge, LucideIcon, string][] = [
  ["left", AlignStartVertical, "Align left edges"],
  ["centre", AlignCenterVertical, "Align in a column"],
  ["right", AlignEndVertical, "Align right edges"],
  ["top", AlignStartHorizontal, "Align top edges"],
  ["middle", AlignCenterHorizontal, "Align in a row"],
  ["bottom", AlignEndHorizontal, "Align bottom edges"],
];

const SPACINGS: ["x" | "y", LucideIcon, string][] = [
  ["x", AlignHorizontalSpaceBetween, "Space evenly across"],
  ["y", AlignVerticalSpaceBetween, "Space evenly down"],
];

/** For two items or more. */
export function Alignment({ items }: { items: Item[] }): ReactElement {
  const [ids, name] = [idsOf(items), nameOfAll(items)];
  return (
    <div className="inspector-alignment">
      {ALIGNMENTS.map(([edge, icon, label]) => (
        <IconButton
          key={edge}
          icon={icon}
          label={label}
          onClick={() => edit([{ type: "align", ids, edge }], `${label} (${name})`)}
        />
      ))}
      {SPACINGS.map(([axis, icon, label]) => (
        <IconButton
          key={axis}
          icon={icon}
          label={label}
          disabled={ids.length < 3}
          onClick={() => edit([{ type: "distribute", ids, axis }], `${label} (${name})`)}
        />
      ))}
    </div>
  );
}
