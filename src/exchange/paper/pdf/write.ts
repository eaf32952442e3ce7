import { PDFContext, PDFHexString, PDFWriter } from "@cantoo/pdf-lib";
import { brief, type Page } from "../page.ts";
import { Content } from "./content.ts";

/** A vector PDF with the glyphs that it uses embedded. It has no date in it, so the same pages give the same bytes. */
export async function writePdf(pages: Page[], title: string): Promise<Uint8Array<ArrayBuffer>> {
  const context = PDFContext.create();
  const content = new Content();
  const [tree, Resources] = [context.nextRef(), context.nextRef()];
  const Kids = pages.map((page) => {
    const Contents = context.register(context.flateStream(content.of(page)));
    const MediaBox = [0, 0, brief(page.width), brief(page.height)];
    return context.register(context.obj({ Type: "Page", Parent: tree, MediaBox, Resources, Contents }));
  });
  const Font = Object.fromEntries([...content.fonts.values()].map((font) => [font.key, font.embedIn(context)]));
  const ExtGState = Object.fromEntries([...content.opacities].map(([name, share]) => [name, { ca: share, CA: share }]));
  context.assign(Resources, context.obj({ Font, ExtGState }));
  context.assign(tree, context.obj({ Type: "Pages", Kids, Count: pages.length }));
  // "Fit to page" would spoil a plan's scale.
  const ViewerPreferences = { PrintScaling: "None", DisplayDocTitle: true };
  context.trailerInfo.Root = context.register(context.obj({ Type: "Catalog", Pages: tree, ViewerPreferences }));
  context.trailerInfo.Info = context.register(
    context.obj({ Title: PDFHexString.fromText(title), Producer: PDFHexString.fromText("Floorproof") }),
  );
  return (await PDFWriter.forContext(context, Infinity).serializeToBuffer()) as Uint8Array<ArrayBuffer>;
}
