import type { Item, ItemOf, ItemType } from "../../plan/item.ts";
import { chairs } from "./chairs.ts";
import { climb } from "./climb.ts";
import { door } from "./door.ts";
import { fixture } from "./fixture.ts";
import type { Look } from "./look.ts";
import { note } from "./note.ts";
import { platform } from "./platform.ts";
import { station } from "./station.ts";
import { table } from "./table.ts";
import { wall } from "./wall.ts";
import { zone } from "./zone.ts";

const LOOKS: { [T in ItemType]: Look<ItemOf<T>> } = {
  table,
  chairs,
  fixture,
  station,
  zone,
  note,
  door,
  wall,
  platform,
  ramp: climb,
  steps: climb,
};

export const lookOf = (item: Item): Look<Item> => LOOKS[item.type] as Look<Item>;
