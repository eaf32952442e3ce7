// Makes the fonts that paper is printed in, from the Noto family. They are committed, because the packages that they
// come from weigh hundreds of megabytes. Run it again only to add a script or to take a newer Noto.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const OUT = "src/app/public/fonts";
const SCRIPTS =
  "arabic armenian bengali devanagari ethiopic georgian gujarati gurmukhi hebrew kannada malayalam tamil telugu thai";

const sliced = (family, slice) => [`@fontsource/${family}`, `files/${family}-${slice}-400-normal.woff`];

/** Each file's package, its path there and, if it is cut down, the ranges of code points that it keeps. */
const FONTS = {
  regular: [
    "@expo-google-fonts/noto-sans",
    "400Regular/NotoSans_400Regular.ttf",
    [
      [0x20, 0x52f],
      [0x1e00, 0x25ff],
    ],
  ],
  bold: [
    "@expo-google-fonts/noto-sans",
    "600SemiBold/NotoSans_600SemiBold.ttf",
    [
      [0x20, 0x52f],
      [0x1e00, 0x25ff],
    ],
  ],
  ...Object.fromEntries(SCRIPTS.split(" ").map((script) => [script, sliced(`noto-sans-${script}`, script)])),
  "large/chinese": [
    "@expo-google-fonts/noto-sans-sc",
    "400Regular/NotoSansSC_400Regular.ttf",
    [
      [0x2190, 0x33ff],
      [0x4e00, 0x3ffff],
    ],
  ],
  "large/japanese": sliced("noto-sans-jp", "japanese"),
  "large/korean": sliced("noto-sans-kr", "korean"),
  "large/emoji": sliced("noto-emoji", "emoji"),
};

const charactersIn = (ranges) =>
  ranges
    .flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i)))
    .join("");

const scratch = mkdtempSync(join(tmpdir(), "floorproof-fonts-"));
const packages = [...new Set(Object.values(FONTS).map(([name]) => name))];
execFileSync("npm", ["install", "--prefix", scratch, "--ignore-scripts", "subset-font", ...packages], {
  stdio: "inherit",
});
const subsetFont = createRequire(join(scratch, "index.js"))("subset-font");

mkdirSync(join(OUT, "large"), { recursive: true });
const notices = new Set();
for (const [name, [source, path, ranges]] of Object.entries(FONTS)) {
  const [from, to] = [join(scratch, "node_modules", source, path), join(OUT, `${name}.woff`)];
  if (ranges) writeFileSync(to, await subsetFont(readFileSync(from), charactersIn(ranges), { targetFormat: "woff" }));
  else copyFileSync(from, to);
  const licence = join(scratch, "node_modules", source, ranges ? "LICENSE_FONT" : "LICENSE");
  notices.add(readFileSync(licence, "utf8").split("\n")[0].trim());
}
const terms = readFileSync(join(scratch, "node_modules", FONTS.regular[0], "LICENSE_FONT"), "utf8");
writeFileSync(join(OUT, "LICENCE.txt"), [...notices].join("\n") + terms.slice(terms.indexOf("\n")));
rmSync(scratch, { recursive: true });
