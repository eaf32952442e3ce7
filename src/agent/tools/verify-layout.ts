import { z } from "zod";
import { describeVerdict } from "../../workspace/words.ts";
import { sentences } from "../budget.ts";
import { caveatFields, caveatNote, tapeNote } from "../caveats.ts";
import { defineTool } from "../tool.ts";

export const verifyLayout = defineTool({
  name: "verify_layout",
  title: "Verify the layout",
  description:
    "Checks the committed plan and returns its verdict, its SHA-256 hash and the hash of its receipt. A receipt is " +
    "issued unless the latest one still holds. A receipt records the checks; it is not an approval or a signature.",
  schema: z.strictObject({}),
  effect: "records",
  async run(workspace, _input, signal) {
    const issued = await workspace.receipt(signal);
    if (!issued.ok) return issued;
    const { body, hash } = issued.receipt;
    return {
      ok: true,
      summary: sentences(
        describeVerdict("The plan", body),
        `The receipt records this, as of ${body.issuedAt}.`,
        tapeNote(body),
        caveatNote(body),
      ),
      revision: issued.revision,
      verdict: body.verdict,
      ...caveatFields(body),
      planHash: body.planHash,
      receiptHash: hash,
    };
  },
});
