import { readFileSync } from "node:fs";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import { parsePlan } from "../../src/index.ts";
import { ballroom, withFullHouse } from "./ballroom.ts";

export const layout = (name) => parsePlan(readFileSync(`layouts/${name}.json`, "utf8"));

export const NAMES = [
  "Małgorzata Żółć",
  "Nguyễn Thị Ánh",
  "Ελένη Παπαδοπούλου",
  "Дмитрий Щербаков",
  "Søren Ødegård",
  "王小明",
  "山田さくら",
  "김민준",
  "محمد الخطيب",
  "נועה כהן",
  "प्रिया शर्मा",
  "สมชาย ใจดี",
];

/** 200 tables and 2,000 guests, of whom some have diets and some have names in other scripts. */
export function fullBallroom() {
  const plan = { ...withFullHouse(ballroom(1), 1), limits: { "route-width": 700 } };
  const diets = [["vegan"], ["nut allergy"], ["gluten-free", "halal"]];
  for (const [i, guest] of plan.guests.entries()) {
    if (i < NAMES.length) guest.name = NAMES[i];
    if (i % 23 === 0) guest.diet = diets[i % 3];
  }
  return plan;
}

/** A PDF as another program reads it: for each page its size in points, its text, and the box of each path. */
export async function readPdf(bytes, { paths = false } = {}) {
  const pdf = await getDocument({ data: bytes.slice(), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const { fnArray = [], argsArray } = paths ? await page.getOperatorList() : {};
    pages.push({
      size: page.view.slice(2),
      text: items
        .map(({ str }) => str)
        .join(" ")
        .replace(/\s+/g, " "),
      boxes: fnArray.flatMap((operator, i) =>
        operator === OPS.constructPath && argsArray[i][2] ? [[...argsArray[i][2]]] : [],
      ),
    });
  }
  await pdf.destroy();
  return pages;
}
