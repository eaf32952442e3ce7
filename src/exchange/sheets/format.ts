export type SheetFormat = "csv" | "xlsx";

export const MEDIA_TYPES: Record<SheetFormat, string> = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};
