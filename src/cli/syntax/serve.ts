import { InvalidArgumentError } from "commander";
import type { Syntax } from "./shared.ts";

/** Fixed, because a browser's saved plans belong to the address. */
const DEFAULT_PORT = 4790;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("A port is from 0 to 65535.");
  return Number(text);
}

export const serveSyntax: Syntax = (program, show) => {
  program
    .command("serve")
    .description("serve the app on 127.0.0.1 (the default command)")
    .option("--port <number>", "the port; 0 takes any free one", parsePort, DEFAULT_PORT)
    .action(async (options) => show((await import("../serve.ts")).serveCommand(options)));
};
