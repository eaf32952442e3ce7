import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed<T>(work: () => T): { ms: number; result: T } {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

/** The peak resident memory, in MB, of a new Node process that opens a plan and calls one function of the library. */
export function peakMegabytes(name: string, plan: object): number {
  const script = `
    import { readFileSync } from "node:fs";
    import { ${name}, parsePlan } from "floorproof";
    ${name}(parsePlan(readFileSync(0, "utf8")));
    console.log(String(process.resourceUsage().maxRSS));`;
  // A process inherits its parent's peak, so a small one goes in between.
  const launcher = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;
  const args = ["--eval", launcher, "--", "--input-type=module", "--eval", script];
  const options = { input: JSON.stringify(plan), encoding: "utf8" } as const;
  return (Number(execFileSync(process.execPath, args, options)) * 1024) / 1e6;
}

const machine = (): string => `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`;

/** Prints figures, to one decimal place, under the machine that they were measured on. */
export function printFigures(title: string, figures: Record<string, number>): void {
  const width = Math.max(...Object.keys(figures).map((label) => label.length));
  console.log(`\n${title} (${machine()})`);
  for (const [label, value] of Object.entries(figures)) {
    console.log(`  ${label.padEnd(width)} ${value.toFixed(1).padStart(9)}`);
  }
}

/** Prints a Markdown table, if it has any rows. Numbers from 10 up are rounded, and a missing one is a dash. */
export function printTable(title: string, headings: string[], rows: unknown[][]): void {
  if (rows.length === 0) return;
  const cell = (value: unknown): unknown =>
    typeof value === "number"
      ? value.toLocaleString("en-GB", { maximumFractionDigits: value < 10 ? 1 : 0 })
      : (value ?? "–");
  const lines = [headings, headings.map((_, column) => (column === 0 ? "---" : "---:")), ...rows];
  console.log(`\n${title} (${machine()})\n\n${lines.map((line) => `| ${line.map(cell).join(" | ")} |`).join("\n")}`);
}
