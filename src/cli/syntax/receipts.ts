import type { Syntax } from "./shared.ts";

export const receiptSyntax: Syntax = (program, show) => {
  program
    .command("receipt")
    .description("audit a plan and write a hashed receipt of the result")
    .argument("<plan>", "a plan file")
    .requiredOption("--out <file>", "where to write the receipt")
    .option("--previous <receipt>", "the receipt that this one follows")
    .action(async (plan, options) => show((await import("../receipt.ts")).receiptCommand(plan, options)));

  program
    .command("verify")
    .description("check a receipt's hashes, signature and chain, and audit its plan again")
    .argument("<receipt>", "a receipt file, or a pack")
    .argument("[plan]", "the plan file that it is for; a pack holds its own")
    .option("--previous <receipts...>", "the receipts before it, to check the chain")
    .option("--key <fingerprint>", "fail unless this key signed it")
    .action(async (receipt, plan, options) =>
      show((await import("../verify.ts")).verifyCommand(receipt, plan, options)),
    );
};
