import type { Box } from "../geometry/box.ts";
import type { Point } from "../geometry/point.ts";
import type { Shape } from "../geometry/shape.ts";
import type { Palette } from "./palette.ts";
import { toScreen, type View, visibleBox } from "./view.ts";

/** Widths and dashes are in pixels, so lines keep their weight at any zoom. */
export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  /** Of the fill alone. */
  opacity?: number;
  /** Round ends and corners; the default is square. */
  round?: boolean;
}

export const DASHED = [6, 4];

/** The part of a canvas's interface that the plan is drawn with, which is all that paper must provide. */
export interface Surface
  extends Pick<
    CanvasRenderingContext2D,
    | "save"
    | "restore"
    | "translate"
    | "rotate"
    | "scale"
    | "transform"
    | "beginPath"
    | "closePath"
    | "moveTo"
    | "lineTo"
    | "arc"
    | "rect"
    | "fillRect"
    | "fillText"
    | "fillStyle"
    | "strokeStyle"
    | "globalAlpha"
    | "lineWidth"
    | "lineCap"
    | "lineJoin"
    | "miterLimit"
    | "setLineDash"
    | "font"
    | "textAlign"
    | "textBaseline"
  > {
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  clip(rule?: CanvasFillRule): void;
  measureText(text: string): { width: number };
}

/** A path that can be painted many times, each under the surface's present transform and style. */
export interface Stencil {
  fill(): void;
  stroke(): void;
}

/**
 * Draws geometry given in millimetres. It maps points to pixels itself, because a canvas transforms in single
 * precision, which would misplace a plan that lies far from the origin.
 */
export abstract class Pen {
  readonly context: Surface;
  readonly view: View;
  readonly zoom: number;
  readonly visible: Box;
  readonly colours: Palette;
  /** The pixels that tags have taken, which later tags keep off. */
  readonly taken: Box[] = [];

  constructor(context: Surface, view: View, colours: Palette) {
    this.context = context;
    this.view = view;
    this.zoom = view.zoom;
    this.visible = visibleBox(view);
    this.colours = colours;
  }

  /** From SVG path data. */
  abstract stencil(data: string): Stencil;

  /** A colour mixed into the floor's. It is opaque, so no darker where it is laid twice. */
  abstract tint(colour: string, percent: number): string;

  pixel(point: Point): Point {
    return toScreen(this.view, point);
  }

  /** How wide a line of text is, in pixels. */
  measure(text: string, font: string): number {
    this.context.font = font;
    return this.context.measureText(text).width;
  }

  line(points: Point[], style: Style): void {
    this.lines([points], style);
  }

  lines(lines: Point[][], style: Style): void {
    this.context.beginPath();
    for (const points of lines) this.trace(points);
    this.ink(style);
  }

  polygon(ring: Point[], style: Style): void {
    this.context.beginPath();
    this.trace(ring);
    this.context.closePath();
    this.ink(style);
  }

  /** Clockwise, between angles in degrees; a whole circle if they are left out. */
  arc(centre: Point, radius: number, style: Style, from = 0, to = 360): void {
    const [x, y] = this.pixel(centre);
    this.context.beginPath();
    this.context.arc(x, y, radius * this.zoom, (from * Math.PI) / 180, (to * Math.PI) / 180);
    this.ink(style);
  }

  /** A circle whose radius is in pixels. */
  dot(centre: Point, pixels: number, style: Style): void {
    this.arc(centre, pixels / this.zoom, style);
  }

  /** The pieces of one footprint, as one path so that no seam shows between their fills. */
  shapes(shapes: Shape[], style: Style): void {
    if (shapes.length === 1 && shapes[0].core.length === 1) {
      this.arc(shapes[0].core[0], shapes[0].radius, style);
      return;
    }
    this.context.beginPath();
    for (const { core } of shapes) {
      this.trace(core);
      this.context.closePath();
    }
    this.ink(style);
  }

  faded(opacity: number, paint: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * opacity;
    paint();
    this.context.globalAlpha = before;
  }

  /** Paints only inside an outline. */
  within(outline: Point[], paint: () => void): void {
    this.context.save();
    this.context.beginPath();
    this.trace(outline);
    this.context.clip();
    paint();
    this.context.restore();
  }

  /** Adds a polyline to the present path. */
  trace(points: Point[]): void {
    for (let i = 0; i < points.length; i++) {
      const pixel = toScreen(this.view, points[i]);
      if (i === 0) this.context.moveTo(pixel[0], pixel[1]);
      else this.context.lineTo(pixel[0], pixel[1]);
    }
  }

  /** Fills and strokes the present path. */
  ink({ fill, stroke, width = 1, dash, opacity, round }: Style): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      if (opacity === undefined) context.fill();
      else this.faded(opacity, () => context.fill());
    }
    if (!stroke) return;
    if (dash) context.setLineDash(dash);
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.lineCap = round ? "round" : "butt";
    context.lineJoin = round ? "round" : "miter";
    context.stroke();
    if (dash) context.setLineDash([]);
  }
}
