import { z } from "zod";
import { withCarried } from "../../commands/carried.ts";
import { MAX } from "../../plan/fields.ts";
import { checked, InputError } from "../../plan/input-error.ts";
import { type Item, itemSchema } from "../../plan/item.ts";
import { parseJson } from "../../plan/parse.ts";
import { viewCentre } from "../canvas/tool.ts";
import { idsOf } from "../ids.ts";
import { notify, useApp, warn } from "../store.ts";
import { create, remove } from "./actions.ts";
import { fitInPlace, shiftToFreeSpot } from "./free-spot.ts";
import { nameOfAll } from "./words.ts";

const FORMAT = "floorproof-items";

/** Items travel as plain text, which every browser carries between tabs and windows. Guests never go with them. */
const clippingSchema = z.strictObject({ format: z.literal(FORMAT), items: z.array(itemSchema).min(1).max(MAX.items) });

/** Resolves to whether the items reached the clipboard. */
async function write(items: Item[]): Promise<boolean> {
  const clipping = { format: FORMAT, items: withCarried(useApp.getState().plan, idsOf(items)) };
  try {
    await navigator.clipboard.writeText(JSON.stringify(clipping));
    return true;
  } catch {
    warn("The browser would not let Floorproof use the clipboard. Allow it in the site's settings, or use Duplicate.");
    return false;
  }
}

export async function copy(items: Item[]): Promise<void> {
  if (await write(items)) notify(`Copied ${nameOfAll(items)}.`);
}

export async function cut(items: Item[]): Promise<void> {
  if (await write(items)) remove(items);
}

/** Items go where they stood if that floor is free, as in another plan of the same room; else near the view's middle. */
export function pasteText(text: string): void {
  try {
    if (!text.includes(FORMAT)) throw new InputError("There are no items to paste. Copy some from a plan first.");
    const { items } = checked(clippingSchema, parseJson(text), "What was copied");
    const { plan } = useApp.getState();
    const by = fitInPlace(plan, items) ? undefined : shiftToFreeSpot(plan, items, viewCentre());
    create({ type: "paste", items, by }, `Paste ${nameOfAll(items)}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
  }
}

/** For a button. The paste key needs no permission, as its event brings the text along. */
export const pasteFromClipboard = (): Promise<void> =>
  navigator.clipboard
    .readText()
    .then(pasteText, () => warn("The browser would not let Floorproof read the clipboard. Use the paste key instead."));
