import { z } from "zod";
import { id, size } from "../../plan/fields.ts";

/** Each style, with its name in a venue's words. */
export const STYLE_TITLES = {
  banquet: "Banquet",
  "long-tables": "Long tables",
  cabaret: "Cabaret",
  classroom: "Classroom",
  theatre: "Theatre",
  "u-shape": "U-shape",
  reception: "Reception",
};
export type StyleName = keyof typeof STYLE_TITLES;
export const STYLE_NAMES = Object.keys(STYLE_TITLES) as StyleName[];

/** No one layout is for more people than this. */
export const MOST_GUESTS = 5000;
export const MOST_ADDED_SEATS = 200;
export const MOST_SEATS_A_TABLE = 14;

const zone = id.optional().describe("The id of a zone to keep within. Left out: the whole room.");

export const capacityRequestSchema = z
  .strictObject({
    zone,
    facing: id.optional().describe("The id of the item that people face. Left out: the stage, or else a screen."),
    gap: size
      .max(3000)
      .optional()
      .describe("The least clear floor between chair backs, or between rows, in mm. Left out: whatever passes."),
  })
  .describe("Finds how many people fit in each style, round whatever is locked.");
export type CapacityRequest = z.infer<typeof capacityRequestSchema>;

export const layoutRequestSchema = z
  .strictObject({
    style: z
      .enum(STYLE_NAMES)
      .describe(
        "banquet: full rounds. cabaret: rounds left open towards the stage. reception: standing, at high tables.",
      ),
    guests: z
      .int()
      .min(1)
      .max(MOST_GUESTS)
      .optional()
      .describe(
        "How many people to provide for, counting seats that stay in the room or zone. Left out: all that fit.",
      ),
    seatsPerTable: z
      .int()
      .min(2)
      .max(MOST_SEATS_A_TABLE)
      .optional()
      .describe("Left out: 10 for banquet, 8 for long tables, 6 for cabaret, 3 for classroom and U-shape."),
    tableWidth: size
      .min(600)
      .max(4000)
      .optional()
      .describe("A round's diameter or a table's length, in mm. Left out: the usual size, or the nearest in stock."),
    arrangement: z
      .enum(["straight", "staggered"])
      .optional()
      .describe("For banquet and cabaret. Left out: straight, unless staggered leaves much more room or seats more."),
    wheelchairPlaces: z
      .int()
      .min(0)
      .max(500)
      .optional()
      .describe("The least number of wheelchair places. Left out: what the rule pack and the guest list call for."),
    ...capacityRequestSchema.shape,
  })
  .describe("Replaces the unlocked tables and chairs of a room or zone with a layout that passes the checks.");
export type LayoutRequest = z.infer<typeof layoutRequestSchema>;

export const moreSeatsRequestSchema = z
  .strictObject({ seats: z.int().min(1).max(MOST_ADDED_SEATS).describe("How many seats to add."), zone })
  .describe("Fits more seats into a finished plan with the least disturbance. Table numbers and guests stay.");
export type MoreSeatsRequest = z.infer<typeof moreSeatsRequestSchema>;

/** Told the share of a search that is done, from 0 to 1. */
export type Progress = (share: number) => void;
