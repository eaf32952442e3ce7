import { Stamp } from "lucide-react";
import type { ChangeEvent, ReactElement } from "react";
import { MOST_WORDS, type Part } from "../../receipts/receipt.ts";
import { OUTCOME_WORDS } from "../../receipts/words.ts";
import { announce } from "../store.ts";
import { NOT_BLANK, TextAreaField, TextField } from "../ui/Field.tsx";
import { type Sent, ToolForm } from "../ui/ToolForm.tsx";
import { useSigner } from "./draft.ts";
import { type Signer, signPart } from "./sign.ts";

interface SignFormProps {
  part: Part;
  /** That of the plan that the person is shown. */
  revision: number;
  withExceptions: boolean;
  blocked?: string;
}

const descriptionFor = (part: Part): string =>
  `Fills in the form that signs off the ${part}. It cannot send it: the call waits until the person has read it and ` +
  "pressed the button, and then returns the outcome and the receipt's hash. Findings that remain are for the person " +
  "to accept. Give only a name and a role that the person has told you.";

export function SignForm({ part, revision, withExceptions, blocked }: SignFormProps): ReactElement {
  const signer = useSigner();
  const field = (name: keyof Signer): object => ({
    name,
    value: signer[name],
    maxLength: MOST_WORDS[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => useSigner.setState({ [name]: target.value }),
  });
  const send = async (): Promise<Sent> => {
    const signed = await signPart(part, useSigner.getState(), revision);
    if (!signed.ok) return { ok: false, code: signed.code, summary: signed.message };
    const { hash, body } = signed.receipt;
    const summary = `The ${part} is ${OUTCOME_WORDS[body.signOff.outcome].toLowerCase()}.`;
    useSigner.setState({ note: "" });
    announce(summary);
    return { ok: true, summary, outcome: body.signOff.outcome, receiptHash: hash };
  };
  return (
    <ToolForm
      name="fill_sign_off"
      description={descriptionFor(part)}
      action={`Sign the ${part}${withExceptions ? " with exceptions" : ""}`}
      icon={Stamp}
      blocked={blocked}
      onSend={send}
    >
      <div className="sign-off-signer">
        <TextField label="Name" toolparamdescription="Who signs." {...field("name")} {...NOT_BLANK} />
        <TextField
          label="Role"
          toolparamdescription="Their job, such as Duty manager."
          {...field("role")}
          {...NOT_BLANK}
        />
      </div>
      <TextAreaField
        label="Note (optional)"
        placeholder="Outsiders read it and the reasons, with people's names and needs withheld."
        toolparamdescription="Goes on the receipt, which outsiders read. Name no guest or worker."
        {...field("note")}
      />
    </ToolForm>
  );
}
