import { create, type Font } from "fontkit";

/** Gives the bytes of a file in the app's `fonts` folder, such as `large/korean.woff`. */
export type ReadFont = (file: string) => Promise<Uint8Array>;

const SCRIPTS =
  "Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Malayalam Tamil Telugu Thai";

/** For each face, the characters that it is worth fetching for. The first that has a character prints it. */
const FALLBACKS: [face: string, serves: RegExp][] = [
  ...SCRIPTS.split(" ").map((script): [string, RegExp] => [
    script.toLowerCase(),
    new RegExp(`\\p{scx=${script}}`, "u"),
  ]),
  ["large/emoji", /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u],
  ["large/korean", /\p{sc=Hangul}/u],
  ["large/japanese", /[\p{scx=Hiragana}\p{scx=Katakana}\u2190-\u27bf\u3000\uff00-\uffef]/u],
  ["large/chinese", /[\p{scx=Han}\p{sc=Bopomofo}]/u],
  ["large/japanese", /\p{sc=Han}/u],
];

/** Joiners and the like steer the shaping, and need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** The fonts of one document. Each is read only once some text has asked for it. */
export class Faces {
  /** Whether a font could not be read, as happens offline to a large one that was never used before. */
  incomplete = false;
  private readonly read: ReadFont;
  private readonly fonts = new Map<string, Font | undefined>();
  private readonly wanted = new Set<string>();

  private constructor(read: ReadFont) {
    this.read = read;
  }

  static async open(read: ReadFont): Promise<Faces> {
    const faces = new Faces(read);
    await Promise.all(["regular", "bold"].map((face) => faces.load(face)));
    return faces;
  }

  private async load(face: string): Promise<void> {
    this.fonts.set(face, create(await this.read(`${face}.woff`)) as Font);
  }

  /** Reads the fonts that were asked for since the last call, and says whether there were any. */
  async loadWanted(): Promise<boolean> {
    const wanted = [...this.wanted];
    this.wanted.clear();
    await Promise.all(
      wanted.map((face) =>
        this.load(face).catch(() => {
          this.fonts.set(face, undefined);
          this.incomplete = true;
        }),
      ),
    );
    return wanted.length > 0;
  }

  base(bold = false): Font {
    return this.fonts.get(bold ? "bold" : "regular") as Font;
  }

  /** A font with all of some characters, trying `preferred` faces first. None is known until it has been read. */
  covering(text: string, bold: boolean, preferred: string[] = []): Font | undefined {
    const needed = [...text].filter((character) => !INVISIBLE.test(character));
    const covers = (font: Font): boolean => needed.every((each) => font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0));
    if (covers(this.base(bold))) return this.base(bold);
    for (const face of [...preferred, ...FALLBACKS.filter(([, serves]) => serves.test(text)).map(([face]) => face)]) {
      if (!this.fonts.has(face)) {
        this.wanted.add(face);
        return undefined;
      }
      const font = this.fonts.get(face);
      if (font && covers(font)) return font;
    }
    return undefined;
  }
}
