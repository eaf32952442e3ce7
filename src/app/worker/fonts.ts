import type { ReadFont } from "../../exchange/paper/type/faces.ts";

/** For a worker, whose script is one folder below the page. */
export const readFont: ReadFont = async (file) => {
  const response = await fetch(new URL(`../fonts/${file}`, location.href));
  if (!response.ok) throw new Error(`The font ${file} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
};
