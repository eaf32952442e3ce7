import { EXPORT_KINDS } from "../../exchange/export/kinds.ts";
import { collect, parseCount, parseName, type Syntax } from "./shared.ts";

export const exportSyntax: Syntax = (program, show) => {
  program
    .command("export")
    .description("print a plan's drawing, sheets or cards, or write it for another program")
    .argument("<plan>", "a plan file")
    .requiredOption("--as <kind>", Object.keys(EXPORT_KINDS).join(", "), parseName)
    .requiredOption("--out <file>", "where to write it")
    .option("--paper <size>", "a4, letter, a3 or tabloid; by default a4, or letter for feet and inches", parseName)
    .option("--scale <ratio>", "of plan-pdf, such as 1:100; by default, what fits one sheet", (text) =>
      parseCount(text.replace(/^1 ?[:/] ?/, "")),
    )
    .option("--no-routes", "leave the routes and findings off a drawing")
    .option("--order <by>", "of guests-a-z: surname (the default) or first-name", parseName)
    .option("--people", "put the guests in markdown")
    .option(
      "--receipt <file>",
      "a signed receipt or its pack, once for each part; without one, pages are drafts",
      collect,
    )
    .option("--signed-plan <plan>", "the plan that the receipt is for, if it has changed since")
    .action(async (plan, options) => show((await import("../export.ts")).exportCommand(plan, options)));
};
