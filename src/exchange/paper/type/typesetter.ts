import type { Font, Glyph } from "fontkit";
import { mirrored, stretchesOf } from "./direction.ts";
import { Faces, type ReadFont } from "./faces.ts";

/** Lengths are multiples of the text's size, and `y` is upwards from the baseline. */
export interface PlacedGlyph {
  font: Font;
  glyph: Glyph;
  x: number;
  y: number;
}

/** Shaped text, from left to right. */
export interface Line {
  text: string;
  width: number;
  glyphs: PlacedGlyph[];
}

interface Word extends Omit<Line, "text"> {
  /** Whether every character has its glyph. */
  whole: boolean;
}

/** Stands for a character that no font has: a line to write it on by hand. */
const BLANK = "__";
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const HAN = /\p{sc=Han}/u;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
export const lettersOf = (text: string): string[] =>
  /^[ -\u02ff]*$/.test(text) ? [...text] : Array.from(graphemes.segment(text), ({ segment }) => segment);

/** On one line, without the marks that would turn its neighbours round. */
export const plain = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\u202a-\u202e\u2066-\u2069]|\ufe0e|\ufe0f/g, "")
    .replace(/[\p{Cc} \u2028\u2029]+/gu, " ")
    .trim();

function joined(words: Word[]): Word {
  const line: Word = { width: 0, glyphs: [], whole: words.every(({ whole }) => whole) };
  for (const { width, glyphs } of words) {
    for (const { font, glyph, x, y } of glyphs) line.glyphs.push({ font, glyph, x: x + line.width, y });
    line.width += width;
  }
  return line;
}

/** Such text is set a glyph to a letter, neither taken apart nor joined up, so that a search of the PDF finds it. */
const WHOLE_LETTERS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{P}\d]*$/u;

function shaped(font: Font, text: string, backwards: boolean): Word {
  const { glyphs, positions } = font.layout(
    text,
    WHOLE_LETTERS.test(text) ? { ccmp: false, liga: false } : {},
    null,
    null,
    backwards ? "rtl" : "ltr",
  );
  const word: Word = { width: 0, glyphs: [], whole: true };
  for (const [i, { xAdvance, xOffset, yOffset }] of positions.entries()) {
    const [x, y] = [word.width + xOffset / font.unitsPerEm, yOffset / font.unitsPerEm];
    // Glyph 0 is the empty box. Only an invisible character can come to it here.
    if (glyphs[i].id !== 0) word.glyphs.push({ font, glyph: glyphs[i], x, y });
    word.width += xAdvance / font.unitsPerEm;
  }
  return word;
}

/** Turns text in any mixture of scripts into glyphs, and keeps note of what it could not. */
export class Typesetter {
  /** The texts that were set with a blank in them. */
  readonly unprintable = new Set<string>();
  private readonly faces: Faces;
  private readonly words = new Map<string, Word>();
  /** Chinese and Japanese share characters but draw some differently, and a name does not say which it is. */
  private sawKana = false;

  constructor(faces: Faces) {
    this.faces = faces;
  }

  /** `source` is the whole text that this line is a part of. */
  line(text: string, bold = false, source = text): Line {
    const { width, glyphs, whole } = joined(this.wordsOf(text, bold));
    if (!whole) this.unprintable.add(plain(source));
    return { text: plain(text), width, glyphs };
  }

  /** As a multiple of the text's size. */
  widthOf(text: string, bold = false): number {
    return this.wordsOf(text, bold).reduce((sum, { width }) => sum + width, 0);
  }

  /** Forgets what was set while its font was still to be read. */
  startAgain(): void {
    this.unprintable.clear();
    for (const [key, { whole }] of this.words) if (!whole) this.words.delete(key);
  }

  private wordsOf(text: string, bold: boolean): Word[] {
    return stretchesOf(plain(text)).flatMap(({ text, backwards }) => {
      const words = (text.match(/ |[^ ]+/g) ?? []).map((word) => {
        const key = `${+bold}${+backwards}${word}`;
        const known = this.words.get(key) ?? this.shape(word, bold, backwards);
        this.words.set(key, known);
        return known;
      });
      return backwards ? words.reverse() : words;
    });
  }

  /** One font for all of a word's Chinese characters, so that they match. */
  private hanFontOf(word: string): Font | undefined {
    this.sawKana ||= KANA.test(word);
    const han = [...word].filter((character) => HAN.test(character)).join("");
    return han ? this.faces.covering(han, false, this.sawKana ? ["large/japanese"] : []) : undefined;
  }

  private shape(word: string, bold: boolean, backwards: boolean): Word {
    const base = this.faces.base(bold);
    const hanFont = this.hanFontOf(word);
    const runs: { font?: Font; text: string }[] = [];
    for (const letter of lettersOf(word)) {
      const font = (HAN.test(letter) && hanFont) || this.faces.covering(letter, bold);
      const last = runs.at(-1);
      if (font && last?.font === font && !(backwards && font === base)) last.text += letter;
      else runs.push({ font, text: letter });
    }
    const parts = runs.map(({ font, text }) => {
      if (!font) return { ...shaped(base, BLANK, false), whole: false };
      return font === base ? shaped(base, backwards ? mirrored(text) : text, false) : shaped(font, text, backwards);
    });
    return joined(backwards ? parts.reverse() : parts);
  }
}

export interface Typeset<T> {
  result: T;
  /** The texts that have a blank in place of some character. */
  unprintable: string[];
  /** Whether that may be because a font could not be read. */
  lacksFont: boolean;
}

/** Composing does not wait for fonts, so it is run again whenever it has met a script whose font was not yet read. */
export async function typeset<T>(read: ReadFont, compose: (type: Typesetter) => T): Promise<Typeset<T>> {
  const faces = await Faces.open(read);
  const type = new Typesetter(faces);
  let result: T;
  do {
    type.startAgain();
    result = compose(type);
  } while (await faces.loadWanted());
  return { result, unprintable: [...type.unprintable], lacksFont: faces.incomplete };
}
