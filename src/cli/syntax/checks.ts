import { Option } from "commander";
import type { Syntax } from "./shared.ts";

export const checkSyntax: Syntax = (program, show) => {
  program
    .command("audit")
    .description("check a plan's aisles, wheelchair routes and seating")
    .argument("<plan>", "a plan file")
    .action(async (plan) => show((await import("../audit.ts")).auditCommand(plan)));

  program
    .command("repair")
    .description("move unlocked furniture until the layout passes")
    .argument("<plan>", "a plan file")
    .option("--out <file>", "where to write the repaired plan")
    .option("--finding <id>", "clear only this finding, as audit --json names it")
    .option("--within <ids>", "move only these items, with commas between")
    .option("--aim <aim>", "least-moving (the default), neatest-rows, fewest-items or smallest-nudges")
    .addOption(
      new Option("--choices", "list up to three different repairs, and write nothing").conflicts(["out", "aim"]),
    )
    .action(async (plan, options) => show((await import("../repair.ts")).repairCommand(plan, options)));

  program
    .command("seat")
    .description("give every guest a seat, moving as few as possible")
    .argument("<plan>", "a plan file")
    .requiredOption("--out <file>", "where to write the seated plan")
    .option("--afresh", "start again, keeping only pinned guests where they are")
    .option("--seated-only", "repair the seating, and leave guests with no table waiting")
    .option("--partial", "if not everyone can be seated, write the best partial seating")
    .action(async (plan, options) => show((await import("../seat.ts")).seatCommand(plan, options)));
};
