import { z } from "zod";
import { type Item, type ItemType, presenceOf } from "../plan/item.ts";
import { defineCommand, withFields } from "./command.ts";

const BUILT_IN: ItemType[] = ["door", "platform", "ramp", "steps"];

/** Whether an item is part of the building, not of the event. */
const isShell = (item: Item): boolean => presenceOf(item) === "structure" || BUILT_IN.includes(item.type);

/** Locks or unlocks the outline with every wall, column, door, raised area, ramp and flight of steps. */
export const lockShell = defineCommand(
  z.strictObject({ type: z.enum(["lock-shell", "unlock-shell"]) }),
  (plan, { type }) => {
    const lock = { locked: type === "lock-shell" || null };
    return {
      ...plan,
      room: withFields(plan.room, lock),
      items: plan.items.map((item) => (isShell(item) ? withFields(item, lock) : item)),
    };
  },
);
