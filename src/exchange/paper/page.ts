import type { Palette } from "../../drawing/palette.ts";
import { type Box, cornersOfBox } from "../../geometry/box.ts";
import type { Point } from "../../geometry/point.ts";
import { PAPER_SIZES, type PaperSize } from "./sizes.ts";
import type { Line } from "./type/typesetter.ts";

/** The light theme, on white. */
export const INKS: Palette = {
  paper: "#ffffff",
  floor: "#ffffff",
  surface: "#ffffff",
  grid: "#f1f1ee",
  line: "#cfd0cc",
  furniture: "#f1ede4",
  wall: "#2b3138",
  ink: "#1c2127",
  "ink-soft": "#5a626c",
  accent: "#1f5fc4",
  fail: "#bf2b25",
  review: "#8f5a00",
  pass: "#1a7444",
  proposed: "#6d3fd1",
};

/** The red, green and blue of `#rrggbb`, from 0 to 255. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** As in SVG, with absolute coordinates: a move, a line, a cubic curve, or the close of a ring. */
export type Step = [command: "M" | "L" | "C" | "Z", ...coordinates: number[]];

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
  round?: boolean;
}

export interface PathMark {
  kind: "path";
  steps: Step[];
  fill?: string;
  stroke?: Stroke;
  opacity?: number;
}

export interface TextMark {
  kind: "text";
  line: Line;
  /** The left end of the baseline. */
  at: Point;
  size: number;
  colour: string;
  /** Degrees clockwise about `at`. */
  turn?: number;
}

export interface ClipMark {
  kind: "clip";
  steps: Step[];
  evenOdd?: boolean;
  marks: Mark[];
}

export type Mark = PathMark | TextMark | ClipMark;

/** What every writer takes, be it of PDF, SVG or pixels. */
export interface Page {
  width: number;
  height: number;
  marks: Mark[];
}

/** Corners sharper than this are cut off, as a multiple of the line's width. */
export const MITRE_LIMIT = 3;

export function blankPage(size: PaperSize, landscape = false): Page {
  const { width, height } = PAPER_SIZES[size];
  return landscape ? { width: height, height: width, marks: [] } : { width, height, marks: [] };
}

const through = (points: Point[]): Step[] => points.map((point, i) => [i === 0 ? "M" : "L", ...point]);

export const stepsRound = (box: Box): Step[] => [...through(cornersOfBox(box)), ["Z"]];

export const HAIRLINE: Stroke = { colour: INKS.line, width: 0.5 };

export const rule = (points: Point[], stroke = HAIRLINE): PathMark => ({
  kind: "path",
  steps: through(points),
  stroke,
});

export const panel = (box: Box, style: Pick<PathMark, "fill" | "stroke">): PathMark => ({
  kind: "path",
  steps: stepsRound(box),
  ...style,
});

export const boxAt = ([x, y]: Point, width: number, height: number): Box => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + height,
});

/** A number for a file: to a thousandth, and never with an exponent. */
export const brief = (value: number): number => Math.round(value * 1000) / 1000;
