// Installs the locked dependencies unless they are there already, so that `npm start` and `npm test` work on a
// fresh clone. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  if (folder === "" || optional) return true;
  return existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;
}

if (!Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  // The flags undo what an outer `npm install --global` or NODE_ENV=production would pass down.
  const command = "npm ci --include=dev --ignore-scripts --global=false --location=project --dry-run=false --prefix .";
  process.exitCode = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
