// The package as its users get it. These tests build and install it for real, so they need the npm registry.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ballroom } from "../support/ballroom.ts";

const SOURCES = "src layouts scripts package.json package-lock.json tsconfig.json vite.config.ts .gitignore".split(" ");
const INSTALL_TIMEOUT = 600_000;

const scratch = mkdtempSync(join(tmpdir(), "floorproof-install-"));
const checkout = join(scratch, "checkout");
const hall = join(scratch, "hall.json");
const env = { ...process.env, NODE_ENV: undefined, npm_config_prefer_offline: "true", npm_config_audit: "false" };
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

beforeAll(async () => {
  for (const name of SOURCES) cpSync(name, join(checkout, name), { recursive: true });
  writeFileSync(hall, JSON.stringify({ ...ballroom(1), limits: { "route-width": 700 } }));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(checkout, "git", "init");
  await run(checkout, "git", "add", ".");
  await run(checkout, "git", ...author, "commit", "--message", "Test");
});
afterAll(() => rmSync(scratch, { recursive: true }), INSTALL_TIMEOUT);

async function install(source, where) {
  const folder = mkdtempSync(join(scratch, "user-"));
  if (where === "globally") {
    mkdirSync(join(folder, "lib"));
    await run(scratch, "npm", "install", "--global", "--prefix", folder, source);
    return { folder, bin: join(folder, "bin/floorproof") };
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  await run(folder, "npm", "install", source);
  return { folder, bin: join(folder, "node_modules/.bin/floorproof") };
}

async function expectToServeAndAudit(bin) {
  const report = await run(scratch, bin, "audit", hall, "--json");
  expect(report.length, "more than a pipe holds at once").toBeGreaterThan(2 ** 16);
  expect(JSON.parse(report).routes).toHaveLength(202);

  const server = spawn(bin, ["--port", "0"], { cwd: scratch });
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const [, script] = (await (await fetch(url)).text()).match(/<script[^>]* src="(.+?)"/);
    expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
    expect((await fetch(`${url}..%2f..%2fpackage.json`)).status).toBe(404);
  } finally {
    server.kill();
  }
}

test("from npm pack: the command, and the library with its types", { timeout: INSTALL_TIMEOUT }, async () => {
  const tarball = join(checkout, (await run(checkout, "npm", "pack", "--silent")).trim());
  await expectToServeAndAudit((await install(tarball, "globally")).bin);

  const { folder, bin } = await install(tarball, "locally");
  await expectToServeAndAudit(bin);
  writeFileSync(
    join(folder, "use.ts"),
    `import { audit, parsePlan, type Verdict } from "floorproof";
     import { exportPlan } from "floorproof/export";
     const verdict: Verdict = audit(parsePlan(JSON.stringify(${JSON.stringify(ballroom(1, 1, 1))}))).verdict;
     // @ts-expect-error: a plan is typed
     () => parsePlan("").nothing;
     const { pages } = await exportPlan(parsePlan(JSON.stringify(${JSON.stringify(ballroom(1, 1, 1))})), "set-up");
     console.log(verdict, pages);`,
  );
  await run(folder, join(checkout, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts");
  expect(await run(folder, process.execPath, "use.js")).toBe("pass 2\n");
  expect(await run(folder, bin, "export", hall, "--as", "plan-png", "--out", "hall.png")).toContain("Wrote hall.png");
});

test.each(["globally", "locally"])("from a git URL, %s", { timeout: INSTALL_TIMEOUT }, async (where) => {
  await expectToServeAndAudit((await install(`git+${pathToFileURL(checkout)}`, where)).bin);
});
