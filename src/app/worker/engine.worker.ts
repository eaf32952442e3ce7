import { expose } from "comlink";
import { repairLayout } from "../../arrange/repair.ts";
import { audit } from "../../audit/audit.ts";

const engine = { audit, repairLayout };
export type Engine = typeof engine;

expose(engine);
