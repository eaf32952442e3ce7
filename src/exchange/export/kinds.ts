import { MEDIA_TYPES as SHEET_TYPES } from "../sheets/format.ts";

export const MEDIA_TYPES = {
  ...SHEET_TYPES,
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  dxf: "image/vnd.dxf",
  md: "text/markdown",
};

export interface Kind {
  title: string;
  format: keyof typeof MEDIA_TYPES;
  about: string;
}

/** All that a plan can be exported as. This file loads no library, so a list of them costs nothing. */
export const EXPORT_KINDS = {
  "plan-pdf": {
    title: "Floor plan",
    format: "pdf",
    about: "The room at a true scale, with its routes, legend and title block.",
  },
  certificate: {
    title: "Sign-off certificate",
    format: "pdf",
    about: "Who signed what, with the findings, hashes and a QR code. It names no guest.",
  },
  "set-up": {
    title: "Set-up sheet",
    format: "pdf",
    about: "For the crew: what to bring, and each item's distance from two walls.",
  },
  changes: {
    title: "Changes since sign-off",
    format: "pdf",
    about: "Only the furniture and guests that differ from what was last signed.",
  },
  kitchen: { title: "Kitchen sheet", format: "pdf", about: "Meals and diets by table, with totals." },
  "guests-a-z": {
    title: "Guests from A to Z",
    format: "pdf",
    about: "For the door: each name and its table, and nothing else.",
  },
  "guests-by-table": {
    title: "Guests by table",
    format: "pdf",
    about: "For hosts and servers: who has each seat, and their meal.",
  },
  "place-cards": {
    title: "Place cards",
    format: "pdf",
    about: "Tent cards 90 mm wide, to cut out and fold, in order of table and seat.",
  },
  "table-numbers": { title: "Table numbers", format: "pdf", about: "A tent to cut out and fold for each table." },
  "rota-pdf": {
    title: "Rota",
    format: "pdf",
    about: "For the staff room: each week by person, with its open places. It shows no pay.",
  },
  "plan-png": { title: "Picture", format: "png", about: "The plan for an email or a slide." },
  "plan-svg": { title: "Vector drawing", format: "svg", about: "The plan for a designer, sharp at any size." },
  "plan-dxf": { title: "CAD drawing", format: "dxf", about: "The plan at full size in millimetres, on named layers." },
  markdown: { title: "Plan in words", format: "md", about: "The room, its furniture and its findings as text." },
  "guests-csv": { title: "Guest list", format: "csv", about: "One row for each guest. It imports back unchanged." },
  "guests-xlsx": {
    title: "Guest workbook",
    format: "xlsx",
    about: "One row for each guest, for Excel. It imports back unchanged.",
  },
} satisfies Record<string, Kind>;
export type ExportKind = keyof typeof EXPORT_KINDS;
