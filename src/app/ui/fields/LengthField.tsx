import type { ReactElement } from "react";
import { formatLength, type Units } from "../../../geometry/length.ts";
import { BARE_UNIT, parseLength, type Unit } from "../../../geometry/parse-length.ts";
import { tenth } from "../../../geometry/point.ts";
import { MAX } from "../../../plan/fields.ts";
import { DraftField, type FieldProps, type Reading } from "./DraftField.tsx";

export interface LengthRange {
  /** Millimetres. The default suits a size; it also catches "1.8" typed for metres. */
  min?: number;
  max?: number;
  /** For the size of a room or the length of a walk, which people give in metres or feet. */
  large?: boolean;
}

/** For a place on the plan. */
export const ANYWHERE: LengthRange = { min: -MAX.coordinate, max: MAX.coordinate };

interface LengthFieldProps extends FieldProps<number>, LengthRange {
  units: Units;
}

const LARGE_UNIT: Record<Units, Unit> = { metric: "m", imperial: "ft" };

/** The one field for lengths. It takes any unit, and shows the plan's. */
export function LengthField({ units, large, min = 10, max = MAX.side, ...rest }: LengthFieldProps): ReactElement {
  const bare = (large ? LARGE_UNIT : BARE_UNIT)[units];
  const show = (millimetres: number): string => {
    if (units === "imperial") return formatLength(millimetres, units);
    return large ? `${Math.round(millimetres * 10) / 10_000} m` : `${tenth(millimetres)} mm`;
  };
  const read = (text: string): Reading<number> => {
    const parsed = parseLength(text, units, bare);
    if (!parsed.ok) return parsed;
    const value = parsed.millimetres;
    if (value >= min && value <= max) return { ok: true, value };
    const bound = value < min ? `least is ${formatLength(min, units)}` : `most is ${formatLength(max, units)}`;
    return { ok: false, message: `That is ${show(value)}, and the ${bound}.` };
  };
  return <DraftField {...rest} show={show} read={read} />;
}
