import type { ReactElement } from "react";
import { wrapDegrees } from "../../../geometry/point.ts";
import { DraftField, type FieldProps, type Reading } from "./DraftField.tsx";

export function CountField({ min, max, ...rest }: FieldProps<number> & { min: number; max: number }): ReactElement {
  const read = (text: string): Reading<number> =>
    /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max
      ? { ok: true, value: Number(text) }
      : { ok: false, message: `Type a whole number from ${min} to ${max}.` };
  return <DraftField {...rest} inputMode="numeric" show={String} read={read} />;
}

/** Takes a point or a comma before at most two decimals, so "1,500" is never read as one and a half. */
export function DecimalField({ max, ...rest }: FieldProps<number> & { max: number }): ReactElement {
  const read = (text: string): Reading<number> => {
    const value = /^\d+([.,]\d{1,2})?$/.test(text.trim()) ? Number(text.replace(",", ".")) : Infinity;
    if (value <= max) return { ok: true, value };
    return { ok: false, message: `Type a number${max < 1e6 ? ` up to ${max}` : ""}, such as 12 or 7.5.` };
  };
  return <DraftField {...rest} inputMode="decimal" show={String} read={read} />;
}

function readAngle(text: string): Reading<number> {
  const degrees = text.trim().match(/^(-?\d{1,4}(?:[.,]\d+)?) ?°?$/)?.[1];
  if (!degrees) return { ok: false, message: "Type degrees clockwise, such as 45." };
  return { ok: true, value: wrapDegrees(Number(degrees.replace(",", "."))) };
}

export const AngleField = (props: FieldProps<number>): ReactElement => (
  <DraftField {...props} show={(degrees) => `${Math.round(degrees * 100) / 100}°`} read={readAngle} />
);
