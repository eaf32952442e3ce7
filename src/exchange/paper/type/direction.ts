import bidiFactory from "bidi-js";

const bidi = bidiFactory();

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** A stretch of text that is read in one direction. */
export interface Stretch {
  text: string;
  backwards: boolean;
}

/** A line's stretches from left to right, by Unicode's bidirectional algorithm. */
export function stretchesOf(text: string): Stretch[] {
  if (!RIGHT_TO_LEFT.test(text)) return [{ text, backwards: false }];
  // The library reads UTF-16 units, and would take each half of an emoji for a Latin letter.
  const units = text.replace(/\p{Extended_Pictographic}/gu, (emoji) => "*".repeat(emoji.length));
  const embedding = bidi.getEmbeddingLevels(units);
  const spans: { from: number; to: number; level: number }[] = [];
  for (const index of bidi.getReorderedIndices(units, embedding)) {
    const [last, level] = [spans.at(-1), embedding.levels[index]];
    if (last?.level === level && index === last.to) last.to++;
    else if (last?.level === level && index === last.from - 1) last.from--;
    else spans.push({ from: index, to: index + 1, level });
  }
  return spans.map(({ from, to, level }) => ({ text: text.slice(from, to), backwards: level % 2 === 1 }));
}

/** A bracket faces the other way when it is read from the right. */
export const mirrored = (character: string): string => bidi.getMirroredCharacter(character) ?? character;
