import { Command, CommanderError } from "commander";
import { InputError } from "../plan/input-error.ts";
import { PRODUCT_VERSION } from "../receipts/product-version.ts";
import { checkSyntax } from "./syntax/checks.ts";
import { exportSyntax } from "./syntax/export.ts";
import { importSyntax } from "./syntax/imports.ts";
import { layoutSyntax } from "./syntax/layouts.ts";
import { receiptSyntax } from "./syntax/receipts.ts";
import { rotaSyntax } from "./syntax/rota.ts";
import { serveSyntax } from "./syntax/serve.ts";
import { print, printRefusal, type Result } from "./terminal.ts";

/** In the order that the help lists them. */
const SYNTAXES = [serveSyntax, checkSyntax, layoutSyntax, importSyntax, rotaSyntax, exportSyntax, receiptSyntax];

const EXIT_CODES = `
Exit codes:
  0  fine
  1  a check that did not pass, or no solution
  2  bad input`;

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

  for (const declare of SYNTAXES) declare(program, show);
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
