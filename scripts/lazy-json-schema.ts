import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const COPY = "?for-tools";

/** Each takes out of zod's schemas a way of writing themselves as JSON Schema. */
const HOOKS = [
  /(?<=\._zod\.processJSONSchema = ).*(?=;$)/gm,
  /createStandardJSONSchemaMethod\(this, "\w+"\)/g,
  /createToJSONSchemaMethod\(this, \{\}\)\(params\)/g,
];

/**
 * Every zod schema can write itself as JSON Schema, which would put that code on the first screen. Only the agent's
 * tools need it, and `toJSONSchema` works without the schemas' help. So this unhooks it, and gives the tools a copy.
 */
export const lazyJsonSchema: Plugin = {
  name: "lazy-json-schema",
  apply: "build",
  enforce: "pre",
  async resolveId(source, importer = "") {
    if (source === "./to-json-schema.js" && importer.endsWith(COPY)) return join(dirname(importer), source) + COPY;
    if (source !== "zod" || !importer.endsWith("src/agent/schema.ts")) return undefined;
    const core = await this.resolve("zod/v4/core", importer);
    return core && join(dirname(core.id), "json-schema-processors.js") + COPY;
  },
  transform: {
    filter: { id: /zod\/v4\/classic\/schemas\.js$/ },
    handler: (code) => HOOKS.reduce((rest, hook) => rest.replace(hook, "undefined"), code),
  },
};
