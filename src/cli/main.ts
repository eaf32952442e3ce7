#!/usr/bin/env node
import { z } from "zod";
import { run } from "./program.ts";

// Compiling a schema costs more than it saves on the one file that a command reads.
z.config({ jitless: true });

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

void run(process.argv.slice(2));
