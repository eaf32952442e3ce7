import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, vi } from "vitest";
import { run } from "../../src/cli/program.ts";

export const folder = mkdtempSync(join(tmpdir(), "floorproof-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
export const newPath = () => join(folder, `${files++}.json`);
export function file(content) {
  const path = newPath();
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

export async function floorproof(...args) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      output[name] += text;
      return true;
    });
  }
  try {
    await run(args);
    return { ...output, status: process.exitCode ?? 0 };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

export async function expectRefusal(args, cause) {
  const { status, stdout, stderr } = await floorproof(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^floorproof: .*\n$/);
  expect(stderr).toMatch(cause);
}
