import svgpath from "svgpath";
import type { Surface } from "../../../drawing/pen.ts";
import { cornersOfBox } from "../../../geometry/box.ts";
import { add, degreesOf, norm, type Point, scale, step } from "../../../geometry/point.ts";
import { boxAt, type Mark, type Step } from "../page.ts";
import type { Typesetter } from "../type/typesetter.ts";

/** Where the surface's own axes lie on the page. They are only ever moved, turned and scaled evenly. */
interface Frame {
  origin: Point;
  across: Point;
  down: Point;
}

const STATE = [
  "fillStyle",
  "strokeStyle",
  "globalAlpha",
  "lineWidth",
  "lineCap",
  "font",
  "dash",
  "frame",
  "into",
] as const;

/** From the middle of a line of text down to its baseline, as a multiple of its size. */
const MIDDLE = 0.3;

/** SVG path data as steps. */
export function stepsOf(data: string): Step[] {
  const steps: Step[] = [];
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...values], _, x, y) => {
      const numbers = values as number[];
      if (command === "H") steps.push(["L", numbers[0], y]);
      else if (command === "V") steps.push(["L", x, numbers[0]]);
      else if (command === "Q") {
        const [cx, cy, toX, toY] = numbers;
        steps.push(["C", (x + 2 * cx) / 3, (y + 2 * cy) / 3, (toX + 2 * cx) / 3, (toY + 2 * cy) / 3, toX, toY]);
      } else steps.push([command.toUpperCase(), ...numbers] as Step);
    });
  return steps;
}

/** Takes what would be painted on a canvas, and keeps it as marks on a page. Text is always centred on its point. */
export class PaperSurface implements Surface {
  readonly marks: Mark[] = [];
  /** How many lines of text have been written. */
  written = 0;
  fillStyle = "";
  strokeStyle = "";
  globalAlpha = 1;
  lineWidth = 1;
  lineCap: CanvasLineCap = "butt";
  lineJoin: CanvasLineJoin = "miter";
  miterLimit = 3;
  font = "";
  textAlign: CanvasTextAlign = "center";
  textBaseline: CanvasTextBaseline = "middle";
  dash: number[] = [];
  frame: Frame;
  /** The marks of the innermost clip. */
  into = this.marks;
  private path: Step[] = [];
  private readonly saved: object[] = [];
  private readonly type: Typesetter;

  /** `pixel` is the size of one, in points. */
  constructor(type: Typesetter, origin: Point, pixel: number) {
    this.type = type;
    this.frame = { origin, across: [pixel, 0], down: [0, pixel] };
  }

  private placed(x: number, y: number): Point {
    const { origin, across, down } = this.frame;
    return step(step(origin, across, x), down, y);
  }

  private get unit(): number {
    return norm(...this.frame.across);
  }

  save(): void {
    this.saved.push(Object.fromEntries(STATE.map((key) => [key, this[key]])));
  }

  restore(): void {
    Object.assign(this, this.saved.pop());
  }

  transform(a: number, b: number, c: number, d: number, x: number, y: number): void {
    const { across, down } = this.frame;
    const axis = (u: number, v: number): Point => add(scale(across, u), scale(down, v));
    this.frame = { origin: this.placed(x, y), across: axis(a, b), down: axis(c, d) };
  }

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): void {
    this.transform(x, 0, 0, y, 0, 0);
  }

  rotate(angle: number): void {
    this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }

  setLineDash(dash: number[]): void {
    this.dash = dash;
  }

  beginPath(): void {
    this.path = [];
  }

  /** Adds steps that are in the surface's own coordinates to the path. */
  follow(steps: Step[]): void {
    for (const [command, ...values] of steps) {
      const placed: Step = [command];
      for (let i = 0; i < values.length; i += 2) placed.push(...this.placed(values[i], values[i + 1]));
      this.path.push(placed);
    }
  }

  moveTo(x: number, y: number): void {
    this.follow([["M", x, y]]);
  }

  lineTo(x: number, y: number): void {
    this.follow([["L", x, y]]);
  }

  closePath(): void {
    this.follow([["Z"]]);
  }

  rect(x: number, y: number, width: number, height: number): void {
    for (const [i, corner] of cornersOfBox(boxAt([x, y], width, height)).entries())
      this.follow([[i ? "L" : "M", ...corner]]);
    this.closePath();
  }

  roundRect(x: number, y: number, width: number, height: number, r: number): void {
    const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
    const [w, h] = [width - 2 * r, height - 2 * r];
    this.follow(
      stepsOf(`M${x + r} ${y}h${w}${corner(r, r)}v${h}${corner(-r, r)}h${-w}${corner(-r, -r)}v${-h}${corner(r, -r)}z`),
    );
  }

  /** As a curve for each quarter turn or less, which strays by under 0.03% of the radius. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const count = Math.ceil((to - from) / (Math.PI / 2) - 1e-9);
    const sweep = (to - from) / count;
    const handle = (4 / 3) * Math.tan(sweep / 4);
    const at = (angle: number, ahead = 0): Point => [
      x + radius * (Math.cos(angle) - ahead * Math.sin(angle)),
      y + radius * (Math.sin(angle) + ahead * Math.cos(angle)),
    ];
    this.moveTo(...at(from));
    for (let i = 0; i < count; i++) {
      const [start, end] = [from + i * sweep, from + (i + 1) * sweep];
      this.follow([["C", ...at(start, handle), ...at(end, -handle), ...at(end)]]);
    }
  }

  fill(): void {
    this.into.push({ kind: "path", steps: this.path, fill: this.fillStyle, opacity: this.globalAlpha });
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.beginPath();
    this.rect(x, y, width, height);
    this.fill();
  }

  stroke(): void {
    const dash = this.dash.length > 0 ? this.dash.map((length) => length * this.unit) : undefined;
    const stroke = {
      colour: this.strokeStyle,
      width: this.lineWidth * this.unit,
      dash,
      round: this.lineCap === "round",
    };
    if (this.path.length > 0) this.into.push({ kind: "path", steps: this.path, stroke, opacity: this.globalAlpha });
  }

  clip(rule?: CanvasFillRule): void {
    const marks: Mark[] = [];
    this.into.push({ kind: "clip", steps: this.path, evenOdd: rule === "evenodd", marks });
    this.into = marks;
  }

  private get size(): number {
    return Number(this.font.match(/([\d.]+)px/)?.[1]);
  }

  measureText(text: string): { width: number } {
    return { width: this.type.widthOf(text) * this.size };
  }

  fillText(text: string, x: number, y: number): void {
    const line = this.type.line(text);
    const at = this.placed(x - (line.width * this.size) / 2, y + MIDDLE * this.size);
    const turn = degreesOf(this.frame.across);
    this.into.push({ kind: "text", line, at, size: this.size * this.unit, colour: this.fillStyle, turn });
    this.written++;
  }
}
