import { RULE_TITLES } from "../../src/audit/packs/pack.ts";
import { PACKS } from "../../src/audit/packs.ts";
import { RULES } from "../../src/audit/rules.ts";
import { formatLength } from "../../src/geometry/length.ts";
import { LIMIT_NAMES, LIMITS } from "../../src/plan/limits.ts";

const INTRODUCTION = `# Rules

A plan names one pack, and is held to that pack's rules. A pass means that the plan passed these checks. It is a
rehearsal, not a certificate: local codes amend the national ones, and a fire officer or building inspector has the last
word. [How rules measure](how-rules-measure.md) says what each rule does with the drawing.

A finding is \`fail\`, \`review\` (it could not be decided, so a person must look) or \`advice\` (it does not affect the
verdict). A width passes when, rounded to the millimetre, it is at least its limit rounded likewise.

The official codes could not be read in full, so each rule carries a grade:

- **read**: the clause's wording was seen, reproduced or as a state adopted it.
- **second**: a guide or another secondary source gave the figure.
- **own**: no code; Floorproof chose it.

This page is generated from \`src/audit/packs\`. After changing a pack, run
\`npx vitest run tests/audit/rules-page.test.ts --update\`.`;

const FACTS = [
  ["`use`", "`standing`, the most crowded", "Occupant load"],
  ["`extraPeople`", "None", "Occupant load; aisle width under `de`"],
  ["`sprinklers`", "No", "Travel distance, exit separation and exit capacity under `us`"],
  ["`voiceAlarm`", "No", "Exit capacity under `us`, with sprinklers"],
  ["`ceilingHeight`", "5 m or less", "Travel distance under `de`"],
  ["`existingBuilding`", "No", "Door widths under `uk`"],
  ["`widthsBetweenSteps`", "No", "Exit capacity under `de`"],
];

const OWN_LIMITS = `A plan's \`limits\` replace these figures, in millimetres. A limit set there is strict: no exception of the pack, such as a
short pinch or a T to turn in, softens it. One that is looser than the pack's shows beside the verdict and on the
receipt. One that the pack has no rule for gives \`review\`. The figures below are for a venue with no facts given and over
200 seats.`;

function table(head, rows) {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i].length)));
  // The last column is left ragged, as it may hold sentences.
  const line = (row) => `| ${row.map((cell, i) => (i < row.length - 1 ? cell.padEnd(widths[i]) : cell)).join(" | ")} |`;
  const rule = head.map((title, i) => "-".repeat(i < head.length - 1 ? widths[i] : title.length));
  return [head, rule, ...rows].map(line).join("\n");
}

function packSection([name, { title, basis, rules, notChecked }]) {
  const rows = Object.keys(RULES)
    .filter((rule) => rules[rule])
    .map((rule) => {
      const { source, grade, says } = rules[rule];
      return [`${RULE_TITLES[rule]} (\`${rule}\`)`, grade === "own" ? "" : source, grade, says];
    });
  return [
    `## ${title}: \`${name}\``,
    `${basis}.`,
    table(["Rule", "Clause", "Grade", "Figure"], rows),
    "Not checked:",
    notChecked.map((sentence) => `- ${sentence}`).join("\n"),
  ];
}

function limitsTable() {
  const figureOf = (pack, limit) => {
    const figure = PACKS[pack].limits({}, { atTables: 201, inRows: 0 })[limit];
    return figure === undefined ? "" : formatLength(figure, pack === "us" ? "imperial" : "metric");
  };
  const packs = Object.keys(PACKS);
  const rows = LIMIT_NAMES.map((limit) => [
    `\`${limit}\``,
    ...packs.map((pack) => figureOf(pack, limit)),
    `${LIMITS[limit].label}, at ${LIMITS[limit].bound}`,
  ]);
  return table(["Limit", ...packs.map((pack) => `\`${pack}\``), "Meaning"], rows);
}

/** The text of docs/rules.md. */
export const rulesPage = () =>
  `${[
    INTRODUCTION,
    ...Object.entries(PACKS).flatMap(packSection),
    "## Facts about the venue",
    "They go in a plan's `venue`. A fact that is left out takes its stricter value.",
    table(["Fact", "If left out", "Affects"], FACTS),
    "## Limits",
    OWN_LIMITS,
    limitsTable(),
  ].join("\n\n")}\n`;
