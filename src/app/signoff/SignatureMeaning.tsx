import { KeyRound } from "lucide-react";
import type { ReactElement } from "react";
import { fingerprintOf } from "../../receipts/signature.ts";
import { SIGNATURE_DOES_NOT_PROVE, SIGNATURE_PROVES, shortFingerprint } from "../../receipts/words.ts";
import { signingKeys } from "../storage/keys.ts";
import { useStored } from "../storage/use-stored.ts";
import "./signoff.css";

const ownFingerprint = async (): Promise<string> => fingerprintOf(await signingKeys());

export function SignatureMeaning(): ReactElement {
  const { value, problem } = useStored(ownFingerprint);
  return <KeyNote label="This browser's key" fingerprint={value} problem={problem} />;
}

/** A key's fingerprint, never without what a signature is worth. */
export function KeyNote({
  label,
  fingerprint,
  problem,
}: {
  label: string;
  fingerprint?: string;
  problem?: string;
}): ReactElement {
  return (
    <div className="key-note">
      <KeyRound aria-hidden />
      <div>
        <p>
          <strong>{label}:</strong> {fingerprint ? <code>{shortFingerprint(fingerprint)}</code> : problem}
        </p>
        <p className="soft">
          {SIGNATURE_PROVES} {SIGNATURE_DOES_NOT_PROVE}
        </p>
      </div>
    </div>
  );
}
