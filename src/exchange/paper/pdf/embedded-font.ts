import { type PDFContext, type PDFRef, PDFString } from "@cantoo/pdf-lib";
import type { Font, Glyph, Subset } from "fontkit";
import { brief } from "../page.ts";

const hex = (code: number): string => code.toString(16).padStart(4, "0");

const utf16Of = (codePoints: number[]): string =>
  String.fromCodePoint(...codePoints).replace(/./gs, (unit) => hex(unit.charCodeAt(0)));

/** The most entries that one block of a character map may have. */
const BLOCK = 100;

/** The glyphs of a font that one PDF uses. pdf-lib's own fonts cannot take shaped text, with its marks in place. */
export class EmbeddedFont {
  /** What a page's resources call it. */
  readonly key: string;
  private readonly font: Font;
  private readonly subset: Subset;
  /** By their number in the subset. */
  private readonly glyphs = new Map<number, Glyph>();

  constructor(font: Font, key: string) {
    this.font = font;
    this.key = key;
    this.subset = font.createSubset();
  }

  /** A glyph as a string of a content stream has it. */
  codeOf(glyph: Glyph): string {
    const code = this.subset.includeGlyph(glyph);
    this.glyphs.set(code, glyph);
    return hex(code);
  }

  /** What lets a reader search and copy the text. */
  private characterMap(): string {
    const entries = [...this.glyphs]
      .filter(([, { codePoints }]) => codePoints.length > 0)
      .map(([code, { codePoints }]) => `<${hex(code)}> <${utf16Of(codePoints)}>`);
    const blocks = Array.from({ length: Math.ceil(entries.length / BLOCK) }, (_, i) =>
      entries.slice(i * BLOCK, (i + 1) * BLOCK),
    );
    return [
      "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
      "1 begincodespacerange <0000> <ffff> endcodespacerange",
      ...blocks.flatMap((block) => [`${block.length} beginbfchar`, ...block, "endbfchar"]),
      "endcmap CMapName currentdict /CMap defineresource pop end end",
    ].join("\n");
  }

  embedIn(context: PDFContext): PDFRef {
    const { bbox, ascent, descent, unitsPerEm, postscriptName } = this.font;
    const thousandths = (units: number): number => brief((units * 1000) / unitsPerEm);
    const BaseFont = `SUBSET+${postscriptName}`;
    const program = this.subset.encode();
    const descriptor = context.obj({
      Type: "FontDescriptor",
      FontName: BaseFont,
      Flags: 4,
      FontBBox: [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map(thousandths),
      ItalicAngle: 0,
      Ascent: thousandths(ascent),
      Descent: thousandths(descent),
      CapHeight: 714,
      StemV: 80,
      FontFile2: context.register(context.flateStream(program, { Length1: program.length })),
    });
    const descendant = context.obj({
      Type: "Font",
      Subtype: "CIDFontType2",
      BaseFont,
      CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Identity"), Supplement: 0 },
      CIDToGIDMap: "Identity",
      FontDescriptor: context.register(descriptor),
      W: [...this.glyphs].flatMap(([code, { advanceWidth }]) => [code, [thousandths(advanceWidth)]]),
    });
    return context.register(
      context.obj({
        Type: "Font",
        Subtype: "Type0",
        BaseFont,
        Encoding: "Identity-H",
        DescendantFonts: [context.register(descendant)],
        ToUnicode: context.register(context.flateStream(this.characterMap())),
      }),
    );
  }
}
