// Works round a fault in `npm install --global <git URL>`. To prepare its temporary clone, npm runs another
// `npm install` there, which inherits --global. That one replaces the folder being installed with a link to the clone,
// which npm then deletes. So this puts a real folder back. The dependencies that were in it are gone too, which is why
// package.json has `bundleDependencies`.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;

if (preparingClone && prefix) {
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "floorproof");
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && existsSync(target) && realpathSync(target) === realpathSync(".")) {
    unlinkSync(target);
    mkdirSync(target);
  }
}
