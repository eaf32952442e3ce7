import type { Style } from "./pattern.ts";
import type { StyleName } from "./request.ts";
import { banquet } from "./styles/banquet.ts";
import { cabaret } from "./styles/cabaret.ts";
import { classroom } from "./styles/classroom.ts";
import { longTables } from "./styles/long-tables.ts";
import { reception } from "./styles/reception.ts";
import { theatre } from "./styles/theatre.ts";
import { uShape } from "./styles/u-shape.ts";

export const STYLES: Record<StyleName, Style> = {
  banquet,
  "long-tables": longTables,
  cabaret,
  classroom,
  theatre,
  "u-shape": uShape,
  reception,
};
