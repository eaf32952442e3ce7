import { type Command, Option } from "commander";
import type { Syntax } from "./shared.ts";

export const rotaSyntax: Syntax = (program, show) => {
  const onPlan = (name: string, description: string): Command =>
    program.command(name).description(description).argument("<plan>", "a plan file with a crew");

  onPlan("audit-rota", "check a rota against the venue's rules for its crew").action(async (plan) =>
    show((await import("../rota.ts")).auditRotaCommand(plan)),
  );

  onPlan("fill-rota", "fill open shifts without breaking a hard rule")
    .requiredOption("--out <file>", "where to write the new plan")
    .addOption(
      new Option("--objective <aim>", "what to favour")
        .choices(["balance", "cost", "fairness", "preference"])
        .default("balance"),
    )
    .action(async (plan, options) => show((await import("../rota.ts")).fillRotaCommand(plan, options)));

  onPlan("mend-rota", "mend a rota's breaches with the fewest changes")
    .requiredOption("--out <file>", "where to write the new plan")
    .option("--worker <id>", "mend only this person's")
    .action(async (plan, options) => show((await import("../rota.ts")).mendRotaCommand(plan, options)));

  onPlan("find-cover", "rank who could work a shift, and say what stops the others")
    .argument("<shift>", "a shift's id")
    .option("--instead <id>", "the person on the shift whom they would replace")
    .action(async (plan, shift, options) => show((await import("../rota.ts")).findCoverCommand(plan, shift, options)));
};
