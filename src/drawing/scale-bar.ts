import { FOOT, INCH, type Units } from "../geometry/length.ts";

const UNITS: Record<Units, [name: string, millimetres: number][]> = {
  metric: [
    ["m", 1000],
    ["mm", 1],
  ],
  imperial: [
    ["ft", FOOT],
    ["in", INCH],
  ],
};

/** The longest round length that is at most `longest` millimetres. */
export function scaleBarWithin(longest: number, units: Units): { text: string; millimetres: number } {
  const [large, small] = UNITS[units];
  const [name, unit] = large[1] <= longest ? large : small;
  const most = longest / unit;
  const power = 10 ** Math.floor(Math.log10(most));
  const count = power * ([5, 2].find((times) => times * power <= most) ?? 1);
  return { text: `${count} ${name}`, millimetres: count * unit };
}
