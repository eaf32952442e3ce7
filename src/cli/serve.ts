import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { InputError } from "../plan/input-error.ts";
import { systemCause } from "./files.ts";
import type { Result } from "./terminal.ts";

const HOST = "127.0.0.1";

/** From dist/cli, where this file ends up. */
const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ "../app", import.meta.url));

export async function serveCommand({ port }: { port: number }): Promise<Result> {
  const files = sirv(APP_FOLDER, {
    // Looks on the disk for each request, so that an upgrade does not need a restart.
    dev: true,
    etag: true,
    setHeaders(response) {
      // A page that could frame the app could trick a person into a click on Approve.
      response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  const server = createServer(files).listen(port, HOST);
  try {
    await once(server, "listening");
  } catch (error) {
    throw new InputError(
      `Cannot serve on port ${port}: ${systemCause(error)}. If Floorproof is running, open http://${HOST}:${port}/. ` +
        "--port chooses another, but a browser keeps separate plans for each port.",
    );
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  return { ok: true, json: { url }, lines: [`Floorproof is at ${url}`, "Press Ctrl+C to stop."] };
}
