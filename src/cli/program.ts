import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { EXPORT_KINDS } from "../exchange/export/kinds.ts";
import { InputError } from "../plan/input-error.ts";
import { PRODUCT_VERSION } from "../receipts/receipt.ts";
import { addRotaCommands } from "./rota-commands.ts";
import { print, printRefusal, type Result } from "./terminal.ts";

/** Fixed, because a browser's saved plans belong to the address. */
const DEFAULT_PORT = 4790;

const EXIT_CODES = `
Exit codes:
  0  fine
  1  a check that did not pass, or no solution
  2  bad input`;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("A port is from 0 to 65535.");
  return Number(text);
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

/** "Long tables" for `long-tables`. */
const parseName = (text: string): string =>
  text.trim().toLowerCase().replace(/\s+/g, "-").replace("theater", "theatre");

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const listOptions = (command: Command): Command =>
  command
    .argument("<list>", "a CSV, TSV, XLSX or text file")
    .option("--plan <plan>", "the plan to bring the list into")
    .option("--out <file>", "where to write that plan; without it, the changes are only shown")
    .option("--sheet <name>", "the workbook's sheet to read")
    .option("--header-row <number>", "the row of the headings; 0 for none", parseCount)
    .option("--column <column=field>", "correct a guess, as in C=email or Phone=skip", collect);

/** Each command's code is loaded only when it runs, so that a small audit starts fast. */
function createProgram(): Command {
  const program = new Command("floorproof")
    .description("Rehearse a room before anyone moves a table.")
    .version(PRODUCT_VERSION)
    .option("--json", "print the result as JSON")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("afterAll", EXIT_CODES)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const show = async (result: Promise<Result>): Promise<void> => print(await result, program.opts().json === true);

  program
    .command("serve")
    .description("serve the app on 127.0.0.1 (the default command)")
    .option("--port <number>", "the port; 0 takes any free one", parsePort, DEFAULT_PORT)
    .action(async (options) => show((await import("./serve.ts")).serveCommand(options)));

  program
    .command("audit")
    .description("check a plan's aisles, wheelchair routes and seating")
    .argument("<plan>", "a plan file")
    .action(async (plan) => show((await import("./audit.ts")).auditCommand(plan)));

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
    .action(async (plan, options) => show((await import("./repair.ts")).repairCommand(plan, options)));

  program
    .command("seat")
    .description("give every guest a seat, moving as few as possible")
    .argument("<plan>", "a plan file")
    .requiredOption("--out <file>", "where to write the seated plan")
    .option("--afresh", "start again, keeping only pinned guests where they are")
    .option("--seated-only", "repair the seating, and leave guests with no table waiting")
    .option("--partial", "if not everyone can be seated, write the best partial seating")
    .action(async (plan, options) => show((await import("./seat.ts")).seatCommand(plan, options)));

  const floorOptions = (command: Command): Command =>
    command
      .option("--zone <id>", "keep within this zone")
      .option("--facing <id>", "the item that people face; by default the stage or screen")
      .option("--gap <length>", "the least clear floor between chair backs or rows");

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
    .action(async (plan, options) => show((await import("./generate.ts")).generateCommand(plan, options)));

  floorOptions(program.command("capacity"))
    .description("find how many people fit in each style")
    .argument("<plan>", "a plan file")
    .action(async (plan, options) => show((await import("./generate.ts")).capacityCommand(plan, options)));

  program
    .command("add-seats")
    .description("fit more seats into a finished plan, keeping its table numbers")
    .argument("<plan>", "a plan file")
    .requiredOption("--seats <number>", "how many to add", parseCount)
    .requiredOption("--out <file>", "where to write the new plan")
    .option("--zone <id>", "keep within this zone")
    .action(async (plan, options) => show((await import("./generate.ts")).addSeatsCommand(plan, options)));

  listOptions(program.command("import-guests"))
    .description("read a guest list, or bring a plan up to date with one")
    .option("--same <ids>", "guests in doubt who are the person on the list, or all")
    .option("--different <ids>", "guests in doubt who are someone else, or all")
    .addOption(new Option("--missing <action>", "for imported guests not on this list").choices(["remove", "keep"]))
    .action(async (list, options) => show((await import("./import-guests.ts")).importGuestsCommand(list, options)));

  listOptions(program.command("import-crew"))
    .description("read a staff list, or bring a plan's crew up to date with one")
    .addOption(new Option("--dates <order>", "how to read 03/04/2027").choices(["day-first", "month-first"]))
    .action(async (list, options) => show((await import("./import-crew.ts")).importCrewCommand(list, options)));

  addRotaCommands(program, show);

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
    .action(async (dxf, options) => show((await import("./import-drawing.ts")).importDrawingCommand(dxf, options)));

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
    .action(async (plan, options) => show((await import("./export.ts")).exportCommand(plan, options)));

  program
    .command("receipt")
    .description("audit a plan and write a hashed receipt of the result")
    .argument("<plan>", "a plan file")
    .requiredOption("--out <file>", "where to write the receipt")
    .option("--previous <receipt>", "the receipt that this one follows")
    .action(async (plan, options) => show((await import("./receipt.ts")).receiptCommand(plan, options)));

  program
    .command("verify")
    .description("check a receipt's hashes, signature and chain, and audit its plan again")
    .argument("<receipt>", "a receipt file, or a pack")
    .argument("[plan]", "the plan file that it is for; a pack holds its own")
    .option("--previous <receipts...>", "the receipts before it, to check the chain")
    .option("--key <fingerprint>", "fail unless this key signed it")
    .action(async (receipt, plan, options) =>
      show((await import("./verify.ts")).verifyCommand(receipt, plan, options)),
    );

  return program;
}

export async function run(args: string[]): Promise<void> {
  // With commander's own default command, a misspelt command would be reported as too many arguments for `serve`.
  const serves = args.every((arg) => /^(--json|--port(=.*)?|\d+)$/.test(arg));
  try {
    await createProgram().parseAsync(serves ? ["serve", ...args] : args, { from: "user" });
  } catch (error) {
    if (error instanceof InputError) printRefusal(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode !== 0) printRefusal(usageMessage(error));
  }
}

function usageMessage({ code, message }: CommanderError): string {
  const cause = code === "commander.help" ? "unknown command" : message.replace(/^error: /, "").replaceAll("\n", " ");
  return `${cause} (see floorproof --help)`;
}
