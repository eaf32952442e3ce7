import type { Command } from "commander";
import { parseCount, parseName, type Syntax } from "./shared.ts";

const floorOptions = (command: Command): Command =>
  command
    .option("--zone <id>", "keep within this zone")
    .option("--facing <id>", "the item that people face; by default the stage or screen")
    .option("--gap <length>", "the least clear floor between chair backs or rows");

export const layoutSyntax: Syntax = (program, show) => {
  floorOptions(program.command("generate"))
    .description("lay out a room in a style, round whatever is locked")
    .argument("<plan>", "a plan file")
    .requiredOption("--out <file>", "where to write the new plan")
    .option(
      "--style <name>",
      "banquet, long-tables, cabaret, classroom, theatre, u-shape or reception",
      parseName,
      "banquet",
    )
    .option("--guests <number>", "how many people; by default, all that fit", parseCount)
    .option("--seats-per-table <number>", "by default, the style's usual number", parseCount)
    .option("--table-width <length>", "a round's diameter or a table's length, such as 1800 or 6ft")
    .option("--arrangement <name>", "straight or staggered", parseName)
    .option("--wheelchair-places <number>", "the least number of them", parseCount)
    .action(async (plan, options) => show((await import("../generate.ts")).generateCommand(plan, options)));

  floorOptions(program.command("capacity"))
    .description("find how many people fit in each style")
    .argument("<plan>", "a plan file")
    .action(async (plan, options) => show((await import("../generate.ts")).capacityCommand(plan, options)));

  program
    .command("add-seats")
    .description("fit more seats into a finished plan, keeping its table numbers")
    .argument("<plan>", "a plan file")
    .requiredOption("--seats <number>", "how many to add", parseCount)
    .requiredOption("--out <file>", "where to write the new plan")
    .option("--zone <id>", "keep within this zone")
    .action(async (plan, options) => show((await import("../generate.ts")).addSeatsCommand(plan, options)));
};
