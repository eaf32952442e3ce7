import { listed } from "../../audit/words.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import type { Drawing, Layer, Stroke } from "./drawing.ts";

/** The names of the layers whose lines are walls, and of those whose closed shapes are solid. */
export interface LayerChoice {
  walls: string[];
  columns: string[];
}

const WALLS = /wall|outline|boundary|walkable|partition|w[aä]e?nde?\b|mauer|\bmur[soi]?s?\b|cloison|pare[dt]/;
const COLUMNS = /\bcols?\b|column|colonne|pill?ar|pilier|poteau|obstacle|st(ü|ue)tze|s(ä|ae)ule/;
/** Drawn for another purpose, or at another height, even if its name speaks of walls. */
const NEVER = /te?xt|\bdim|anno|note|iden|\btag|patt|grid|ax[ei]s|demo|found|stem|foot(er|ing)|roof|ceil|defpoints/;
const LOOSE = /furn|m(ö|oe)bel|mobili|door|\bt(ü|ue)r|porte|puerta|title|border|frame|hatch|elec|light|view ?port/;

/** Without the name of the file that it was bound in from, as in `site$0$A-WALL` or `site|A-WALL`. */
export const shortName = (name: string): string => name.replace(/^.*(\$\d+\$|\|)(?=.)/s, "");

const says = (words: RegExp, name: string): boolean => words.test(shortName(name).toLowerCase().replace(/[_\d]/g, " "));

/** If every one of them sounds like columns, the room must be among them. */
function sortedByName(names: string[]): LayerChoice {
  const walls = names.filter((name) => !says(COLUMNS, name) || says(WALLS, name));
  return walls.length > 0
    ? { walls, columns: names.filter((name) => !walls.includes(name)) }
    : { walls: names, columns: [] };
}

/** The layers whose names speak of walls or columns. If none does, all that are not plainly something else. */
export function suggestLayers({ layers }: Drawing): LayerChoice {
  const shown = layers.filter(({ name, hidden }) => !hidden && !says(NEVER, name)).map(({ name }) => name);
  const named = shown.filter((name) => says(WALLS, name) || says(COLUMNS, name));
  if (named.some((name) => says(WALLS, name))) return sortedByName(named);
  const plain = shown.filter((name) => !says(LOOSE, name));
  return sortedByName(plain.length > 0 ? plain : layers.map(({ name }) => name));
}

/** The layers that someone's spelling stands for, in any letter case, by their full names or else their short ones. */
function layersCalled({ layers }: Drawing, typed: string): Layer[] {
  const wanted = typed.trim().toLowerCase();
  const exact = layers.filter(({ name }) => name.toLowerCase() === wanted);
  const found = exact.length > 0 ? exact : layers.filter(({ name }) => shortName(name).toLowerCase() === wanted);
  if (found.length > 0) return found;
  const names = [...new Set(layers.map(({ name }) => quoted(shortName(name))))];
  throw new InputError(`Nothing is drawn on a layer ${quoted(typed)}. The layers are ${listed(names, 40)}.`);
}

/** A choice from typed names. Those of `layers` that sound like columns are columns, as all of `columns` are. */
export function chooseLayers(drawing: Drawing, typed: { layers?: string[]; columns?: string[] }): LayerChoice {
  const namesOf = (names: string[]): string[] => [
    ...new Set(names.flatMap((name) => layersCalled(drawing, name)).map(({ name }) => name)),
  ];
  const solid = namesOf(typed.columns ?? []);
  const { walls, columns } = typed.layers ? sortedByName(namesOf(typed.layers)) : suggestLayers(drawing);
  return { walls: walls.filter((name) => !solid.includes(name)), columns: [...new Set([...columns, ...solid])] };
}

export function strokesOn({ layers }: Drawing, names: string[]): Stroke[] {
  const chosen = new Set(names);
  return layers.flatMap(({ name, strokes }) => (chosen.has(name) ? strokes : []));
}
