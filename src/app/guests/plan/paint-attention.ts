import type { Finding } from "../../../audit/report.ts";
import { outlineFigure } from "../../../drawing/figures.ts";
import { chairWidthOf, seatPitchOf } from "../../../drawing/looks/table.ts";
import { figuresWith, type Scene } from "../../../drawing/scene.ts";
import { tag } from "../../../drawing/text.ts";
import { add } from "../../../geometry/point.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Pen } from "../../canvas/paint/pen.ts";
import { type Conflicts, isConflict } from "../conflicts.ts";
import type { Destination, Placement } from "../moving/placement.ts";
import { guestName } from "../words.ts";
import { callout } from "./callout.ts";
import { cardFor } from "./name-card.ts";
import { ringSeat } from "./paint-guests.ts";
import { seatOf, tableIn } from "./seat-of.ts";

/** What the person is pointing at, holding or has chosen. It goes on the live layer. */
export interface Attention {
  scene: Scene;
  conflicts: Conflicts;
  /** Chosen, or in hand. */
  ringed: Guest[];
  /** Those whose names are wanted at any zoom. */
  named: Guest[];
  /** The tables whose conflicts are spelt out. */
  explained: string[];
  destination?: Destination;
  placement?: Placement;
}

/** More rings or sentences than these would cost frames, or hide the plan. */
const MOST = { rings: 500, sentences: 2 };

function paintDrop(pen: Pen, { scene, destination, placement }: Attention): void {
  const table = destination !== "list" && tableIn(scene, destination?.table);
  if (!table || !placement) return;
  const colour = placement.refused ? pen.colours.fail : pen.colours.accent;
  const style = { stroke: colour, width: 2.5, fill: colour, opacity: 0.12 };
  const seats = placement.places.flatMap(({ table, seat }) => (seat ? { figure: tableIn(scene, table), seat } : []));
  if (!destination?.seat || placement.refused) outlineFigure(pen, table, style);
  else for (const { figure, seat } of seats) if (figure) ringSeat(pen, figure, seat, style);
}

function paintName(pen: Pen, scene: Scene, guest: Guest): void {
  const { figure, at } = seatOf(scene, guest.id) ?? {};
  if (!figure || !at) return;
  const lift = (cardFor(seatPitchOf(figure) * pen.zoom)?.height ?? chairWidthOf(figure) * pen.zoom) / 2 + 17;
  tag(pen, guestName(guest).slice(0, 60), add(pen.pixel(at), [0, -lift]), pen.colours.accent);
}

function paintReasons(pen: Pen, { scene, conflicts, explained }: Attention): void {
  const said = new Set<Finding>();
  for (const figure of figuresWith(scene, explained)) {
    const findings = (conflicts.byTable.get(figure.item.id) ?? []).filter(isConflict).filter((each) => !said.has(each));
    if (findings.length === 0) continue;
    const shown = findings.slice(0, MOST.sentences);
    for (const finding of shown) said.add(finding);
    const more = findings.length > shown.length ? [`And ${findings.length - shown.length} more.`] : [];
    callout(pen, [...shown.map(({ message }) => message), ...more], figure.box, pen.colours[shown[0].level]);
  }
}

export function paintAttention(pen: Pen, attention: Attention): void {
  const { scene, ringed, named } = attention;
  for (const guest of ringed.slice(0, MOST.rings)) {
    const { figure, seat } = seatOf(scene, guest.id) ?? {};
    if (figure && seat) ringSeat(pen, figure, seat, { stroke: pen.colours.accent, width: 2.5 });
  }
  paintDrop(pen, attention);
  for (const guest of named) paintName(pen, scene, guest);
  paintReasons(pen, attention);
}
