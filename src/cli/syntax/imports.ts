import { type Command, Option } from "commander";
import { collect, parseCount, type Syntax } from "./shared.ts";

const listOptions = (command: Command): Command =>
  command
    .argument("<list>", "a CSV, TSV, XLSX or text file")
    .option("--plan <plan>", "the plan to bring the list into")
    .option("--out <file>", "where to write that plan; without it, the changes are only shown")
    .option("--sheet <name>", "the workbook's sheet to read")
    .option("--header-row <number>", "the row of the headings; 0 for none", parseCount)
    .option("--column <column=field>", "correct a guess, as in C=email or Phone=skip", collect);

export const importSyntax: Syntax = (program, show) => {
  listOptions(program.command("import-guests"))
    .description("read a guest list, or bring a plan up to date with one")
    .option("--same <ids>", "guests in doubt who are the person on the list, or all")
    .option("--different <ids>", "guests in doubt who are someone else, or all")
    .addOption(new Option("--missing <action>", "for imported guests not on this list").choices(["remove", "keep"]))
    .action(async (list, options) => show((await import("../import-guests.ts")).importGuestsCommand(list, options)));

  listOptions(program.command("import-crew"))
    .description("read a staff list, or bring a plan's crew up to date with one")
    .addOption(new Option("--dates <order>", "how to read 03/04/2027").choices(["day-first", "month-first"]))
    .action(async (list, options) => show((await import("../import-crew.ts")).importCrewCommand(list, options)));

  program
    .command("import-drawing")
    .description("turn a CAD drawing into a plan's outline, walls and columns")
    .argument("<dxf>", "an ASCII DXF file")
    .addOption(
      new Option("--unit <unit>", "what the drawing is really in")
        .choices(["mm", "cm", "m", "in", "ft"])
        .makeOptionMandatory(),
    )
    .option("--layers <names>", "the layers to use, with commas between; by default, those named for walls and columns")
    .option("--columns <names>", "the layers whose closed shapes are solid")
    .requiredOption("--out <file>", "where to write the plan")
    .action(async (dxf, options) => show((await import("../import-drawing.ts")).importDrawingCommand(dxf, options)));
};
