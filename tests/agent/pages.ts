import { jsonSchemaOf, type Schema, variantsOf } from "../../src/agent/schema.ts";
import { TOOLS } from "../../src/agent/tools.ts";
import { REQUESTS } from "./requests.ts";

const REGENERATE = "`npx vitest run tests/agent/requests.test.ts --update`";
const EFFECTS = { reads: "Nothing", records: "The proposal or the receipts", commits: "The plan" };

const code = (text: unknown) => `\`${text}\``;
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

const choicesOf = (schema: Schema) => ("const" in schema ? [schema.const] : schema.enum);
const entryOf = (schema: Schema) => (typeof schema.items === "object" ? schema.items : {});
const fieldsOf = ({ properties = {}, required = [] }: Schema) =>
  Object.entries(properties).map(([key, field]) => ({ key, field, mark: required.includes(key) ? "" : "?" }));

function typeOf(schema: Schema): string {
  const types = variantsOf(schema).map((one) => {
    if (one.prefixItems) return `[${one.prefixItems.map(typeOf).join(", ")}]`;
    if (one.type === "array") return `list of ${typeOf(entryOf(one))}`;
    return choicesOf(one)?.map(code).join(", ") ?? one.type ?? "anything";
  });
  return [...new Set(types)].join(" or ");
}

const inputRows = (schema: Schema, prefix = ""): string[][] =>
  fieldsOf(schema).flatMap(({ key, field, mark }) => [
    [code(prefix + key + mark), typeOf(field), field.description ?? ""],
    ...(field.properties ? inputRows(field, `${prefix}${key}.`) : []),
  ]);

function changeRows(changes: Schema): string[][] {
  return variantsOf(entryOf(changes)).map((change) => [
    typeOf(change.properties.type),
    fieldsOf(change)
      .flatMap(({ key, mark }) => (key === "type" ? [] : code(key + mark)))
      .join(", "),
    change.description ?? "",
  ]);
}

function section({ name, description, schema, offered }): string {
  const json = jsonSchemaOf(schema);
  const [rows, changes] = [inputRows(json), json.properties?.changes];
  return [
    `### ${name}`,
    offered && `Offered while ${offered.while}.`,
    description,
    rows.length > 0 && table(["Input", "Type", "Meaning"], rows),
    changes && table(["Change's `type`", "Fields", "Effect"], changeRows(changes)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function toolsPage(): string {
  const link = ({ name }) => `[${code(name)}](#${name})`;
  const [always, shortcuts] = [TOOLS.filter(({ offered }) => !offered), TOOLS.filter(({ offered }) => offered)];
  return `${[
    "# Tool reference",
    `Every tool that [an agent](agents.md) is offered, in the words that it is given. An input marked \`?\` is optional.
Items, guests and rules are written as in the [plan file](plan-file.md). This page is generated from
\`src/agent/tools.ts\`. After changing a tool, run ${REGENERATE}.`,
    "## Always registered",
    table(
      ["Tool", "Shown as", "Changes"],
      always.map((tool) => [link(tool), tool.title, EFFECTS[tool.effect]]),
    ),
    ...always.map(section),
    "## Shortcuts",
    table(
      ["Tool", "Offered while"],
      shortcuts.map((tool) => [link(tool), tool.offered.while]),
    ),
    ...shortcuts.map(section),
  ].join("\n\n")}\n`;
}

const stepText = (step) =>
  Array.isArray(step) ? `${step[0]} ${JSON.stringify(step[1])}` : `// The person ${step.does}.`;

export const requestsPage = (): string =>
  `${[
    "# Requests in ordinary words",
    `What someone might ask [an agent](agents.md), and the calls that answer it. The calls are scripted: a test replays each
request on the plan that it names, and checks the outcome. They show what the tools can do, and not how well any model
chooses them. A value in angle brackets comes from an earlier result. The clinic and the gala are in \`layouts/\`, and the
empty hall is 16 m by 10 m with two doors.`,
    `This page is generated from \`tests/agent/requests.ts\`, by ${REGENERATE}.`,
    ...REQUESTS.flatMap(({ ask, plan, steps, outcome }, index) => [
      `## ${index + 1}. “${ask}”`,
      `On the ${plan}:`,
      ["```js", ...steps.map(stepText), "```"].join("\n"),
      outcome,
    ]),
  ].join("\n\n")}\n`;
