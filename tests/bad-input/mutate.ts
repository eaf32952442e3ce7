import { runInNewContext } from "node:vm";
import { InputError } from "../../src/index.ts";
import { seededRandom } from "../support/ballroom.ts";

/** `SEED=7 RUNS=20 npx vitest run tests/bad-input` searches further. */
export const randomFor = (run: number) => seededRandom(1e5 * Number(process.env.SEED ?? 1) + run);
export const runs = (count: number) => Array.from({ length: count * Number(process.env.RUNS ?? 1) }, (_, run) => run);

const ODD_NUMBERS = [0, -1, 1, 0.5, 1e-9, 99, 999_999, -999_999, 1e9, 1e308, 2 ** 53];
const ODD_TEXTS = ["", " ", "__proto__", "constructor", "room", "\0", "\ud800", "<b>=1+1", "x".repeat(5000), "24:00"];
const ODD_VALUES = [null, true, false, [], {}, [[]], [null], "3", ...ODD_NUMBERS, ...ODD_TEXTS];

export const pick = (list, random) => list[Math.floor(random() * list.length)];

function placesIn(holder, places = []) {
  for (const key of Object.keys(holder)) {
    places.push([holder, key]);
    if (holder[key] && typeof holder[key] === "object") placesIn(holder[key], places);
  }
  return places;
}

/** One to three changes, most of which keep a value's type, so that they get past the schema and reach the engine. */
export function mutatedJson(value, random) {
  const copy = structuredClone(value);
  for (let left = pick([1, 1, 2, 3], random); left > 0 && Object.keys(copy).length > 0; left--) {
    const places = placesIn(copy);
    const [holder, key] = pick(places, random);
    const old = holder[key];
    const borrowed = () => {
      const [other, otherKey] = pick(
        places.filter(([h, k]) => (k === key || Array.isArray(holder)) && typeof h[k] === typeof old),
        random,
      );
      return structuredClone(other[otherKey]);
    };
    const alike = () => {
      if (typeof old === "number") return pick([...ODD_NUMBERS, -old, old * 10, old * 300, old + 0.25], random);
      return typeof old === "string" ? pick(ODD_TEXTS, random) : typeof old === "boolean" ? !old : borrowed();
    };
    const way = random();
    if (way < 0.15) Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key];
    else if (way < 0.2 && Array.isArray(holder)) holder.push(structuredClone(old));
    else holder[key] = way < 0.3 ? structuredClone(pick(ODD_VALUES, random)) : way < 0.55 ? borrowed() : alike();
  }
  return copy;
}

const ODD_BYTES = [...',;"\t\r\n\0 9=<&'].map((character) => character.charCodeAt(0)).concat(0xff);

/** Cut short, or with a stretch dropped, doubled or overwritten. */
export function mutatedBytes(bytes: Uint8Array, random): Uint8Array {
  const at = Math.floor(random() * bytes.length);
  const [head, stretch] = [bytes.subarray(0, at), bytes.subarray(at, at + pick([1, 1, 4, 60], random))];
  const tail = bytes.subarray(at + stretch.length);
  const odd = Uint8Array.from(stretch, () => pick(ODD_BYTES, random));
  return new Uint8Array(
    Buffer.concat(
      pick(
        [[head], [head, tail], [head, stretch, stretch, tail], [head, odd, tail], [head, odd, stretch, tail]],
        random,
      ),
    ),
  );
}

/** The test runner cannot stop a loop that never yields. This can. */
export const capped = (work) => runInNewContext("work()", { work }, { timeout: 30_000 });

/** The result, or nothing if it was refused in a line that a person can read. Any other error fails the test. */
export async function resultOf(work) {
  try {
    return await capped(work);
  } catch (error) {
    if (error instanceof InputError && /^[^\n]{10,700}$/.test(error.message)) return undefined;
    throw error;
  }
}
