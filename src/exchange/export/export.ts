import { z } from "zod";
import { listed } from "../../audit/words.ts";
import { checked, quoted } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";
import { redactorFor } from "../../receipts/redact.ts";
import { writeGuestList } from "../guests/own-list.ts";
import { planAsMarkdown } from "../markdown.ts";
import { type Edition, withFooters } from "../paper/edition.ts";
import type { Page } from "../paper/page.ts";
import { PAPER_SIZES } from "../paper/sizes.ts";
import { editionOf, standingsOf } from "../paper/standing.ts";
import { writeSvg } from "../paper/svg.ts";
import type { ReadFont } from "../paper/type/faces.ts";
import { type Typeset, typeset } from "../paper/type/typesetter.ts";
import { auditAsTaped, checkLayout, DOCUMENTS } from "./documents.ts";
import { EXPORT_KINDS, type ExportKind, MEDIA_TYPES } from "./kinds.ts";
import { type Exported, type ExportOptions, usualPaper } from "./options.ts";

/** What differs between a browser and Node. */
export interface Workshop {
  readFont: ReadFont;
  /** A page as a PNG file that is `width` pixels across. */
  rasterise(page: Page, width: number): Promise<Uint8Array<ArrayBuffer>>;
}

/** `firstPage` is for a preview. */
export type Made = Exported & { firstPage?: Page };
type Content = Omit<Made, "fileName" | "mediaType">;

/** In pixels: to the point, and in all along a side. */
const PICTURE = { density: 3, most: 4096 };

const requestSchema = z.object({
  kind: z.enum(Object.keys(EXPORT_KINDS)),
  paper: z.enum(Object.keys(PAPER_SIZES)).optional(),
  scale: z.number().min(1).max(100_000).optional(),
  order: z.enum(["surname", "first-name"]).optional(),
});

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

function remarksOn({ unprintable, lacksFont }: Typeset<unknown>): string[] {
  if (unprintable.length === 0) return [];
  const why = lacksFont ? "A font could not be loaded for" : "There is no font for";
  return [`${why} some characters in ${listed(unprintable.map(quoted), 5)}. They are printed as lines to write on.`];
}

async function fromPages(
  plan: Plan,
  kind: keyof typeof DOCUMENTS,
  options: ExportOptions,
  workshop: Workshop,
): Promise<Content> {
  const { title, format } = EXPORT_KINDS[kind];
  const gatherings = await DOCUMENTS[kind](plan, options);
  const size = options.paper ?? usualPaper(plan.units);
  const heading = format === "pdf" ? title : EXPORT_KINDS["plan-pdf"].title;
  const set = await typeset(workshop.readFont, (type) =>
    gatherings.flatMap(({ edition, compose }) => {
      const press = { type, edition, size };
      return withFooters(press, heading, compose(press));
    }),
  );
  const [pages, [firstPage]] = [set.result, set.result];
  const { name, draft, standing } = (gatherings.find(({ edition }) => edition.draft) ?? gatherings[0]).edition;
  const common = { firstPage, draft, standing, remarks: remarksOn(set) };
  if (format === "svg") return { ...common, bytes: utf8(writeSvg(firstPage, name)) };
  if (format === "png") {
    const density = Math.min(PICTURE.density, PICTURE.most / Math.max(firstPage.width, firstPage.height));
    return { ...common, bytes: await workshop.rasterise(firstPage, Math.round(firstPage.width * density)) };
  }
  const { writePdf } = await import("../paper/pdf/write.ts");
  return { ...common, pages: pages.length, bytes: await writePdf(pages, `${title}: ${name}`) };
}

const versionLine = ({ version, standing }: Edition): string => `Version ${version}. ${standing}.`;

async function contentOf(plan: Plan, kind: ExportKind, options: ExportOptions, workshop: Workshop): Promise<Content> {
  if (kind === "guests-csv" || kind === "guests-xlsx") {
    return { bytes: await writeGuestList(plan, { format: EXPORT_KINDS[kind].format }), remarks: [] };
  }
  if (kind !== "markdown" && kind !== "plan-dxf") return fromPages(plan, kind, options, workshop);
  const parts =
    kind === "markdown" && options.people && plan.guests?.length
      ? (["layout", "seating"] as const)
      : (["layout"] as const);
  const edition = await editionOf(plan, [...parts], await standingsOf(plan, [...parts], options));
  const subtitle = versionLine(edition);
  const text =
    kind === "markdown"
      ? planAsMarkdown(plan, { report: auditAsTaped(plan, options), people: options.people, subtitle })
      : (await import("../drawings/dxf/write.ts")).writeDxf(
          plan,
          subtitle,
          options.routes === false ? [] : checkLayout(plan, options).routes,
        );
  return { bytes: utf8(text), draft: edition.draft, standing: edition.standing, remarks: [] };
}

/** Makes one file of a plan. Throws an `InputError` if it cannot be made as asked. */
export async function makeExport(
  plan: Plan,
  kind: ExportKind,
  options: ExportOptions,
  workshop: Workshop,
): Promise<Made> {
  checked(requestSchema, { ...options, kind }, "The export");
  const { title, format } = EXPORT_KINDS[kind];
  // What goes to outsiders with nobody named in it must not name anyone in its file's name.
  const isAnonymous = kind === "certificate" || (kind === "markdown" && !options.people);
  const name = isAnonymous ? redactorFor(plan)(plan.name) : plan.name;
  const fileName = `${name.slice(0, 100).trim() || "Plan"} - ${title}.${format}`;
  return { ...(await contentOf(plan, kind, options, workshop)), fileName, mediaType: MEDIA_TYPES[format] };
}
