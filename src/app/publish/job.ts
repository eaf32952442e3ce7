import type { Exported } from "../../exchange/export/options.ts";
import { type PublicationRequest, writePublication } from "../../exchange/rota/files.ts";
import { rasterise } from "../export/rasterise.ts";
import { readFont } from "../worker/fonts.ts";

export const publicationFile = (request: PublicationRequest): Promise<Exported> =>
  writePublication(request, { readFont, rasterise });
