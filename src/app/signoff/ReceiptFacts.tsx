import { type ReactElement, useMemo } from "react";
import { titleOf } from "../../audit/titles.ts";
import { listed } from "../../audit/words.ts";
import { shortfall } from "../../drawing/findings.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import { nameOf } from "../../plan/item.ts";
import { indexById, type Plan } from "../../plan/plan.ts";
import { aliased } from "../../receipts/aliases.ts";
import { type Receipt, type ReceiptBody, type ReceiptFinding, type SignOff, tapesIn } from "../../receipts/receipt.ts";
import { isShort, placeKey, placeNamer } from "../../receipts/taped.ts";
import { Caveats } from "../checks/Caveats.tsx";
import { LEVELS, unbroken } from "../review/labels.ts";
import "./receipt.css";
import { Few } from "./Few.tsx";
import { KeyNote } from "./SignatureMeaning.tsx";

/** What a receipt says. Its `plan` supplies the names of things, and the units. */
export function ReceiptFacts({ receipt, plan: own }: { receipt: Receipt; plan: Plan }): ReactElement {
  const plan = useMemo(() => aliased(own), [own]);
  const { body } = receipt;
  const { signOff, scale } = body;
  return (
    <>
      {signOff?.note && (
        <p className="receipt-note">
          <strong>Note:</strong> {signOff.note}
        </p>
      )}
      {signOff && signOff.exceptions.length > 0 && <Exceptions signOff={signOff} plan={plan} />}
      {tapesIn(body).length > 0 && <Tapes body={body} plan={plan} />}
      {scale && (
        <p>
          {scale.confirmed
            ? `The room is from a drawing, whose scale was confirmed against a length of ${formatLength(scale.confirmed.length, plan.units)}.`
            : "The room is from a drawing, and nobody confirmed its scale."}
        </p>
      )}
      <Caveats of={body} limits={body.limits} units={plan.units} />
      <Outcomes body={body} units={plan.units} />
      {signOff && <KeyNote label="Signed with the key" fingerprint={signOff.key} />}
      <Hashes receipt={receipt} />
    </>
  );
}

function Exceptions({ signOff, plan }: { signOff: SignOff; plan: Plan }): ReactElement {
  const itemWith = indexById(plan.items);
  const figures = ({ measured, required }: ReceiptFinding): string =>
    signOff.part === "layout" && measured !== undefined && required !== undefined
      ? unbroken(shortfall(measured, required, plan.units ?? "metric"))
      : "";
  const named = (ids: string[]): string => listed(ids.flatMap((id) => itemWith.get(id) ?? []).map(nameOf));
  return (
    <div>
      <h3 className="caption">Exceptions</h3>
      <Few label="Exceptions" of={signOff.exceptions}>
        {({ finding, by, reason }, index) => (
          <li key={index} className="receipt-line">
            <p>
              <strong>{titleOf(finding.rule)}.</strong>{" "}
              {[named(finding.items), figures(finding)].filter(Boolean).join(": ")}
            </p>
            <p>
              Accepted by {by}: {reason}
            </p>
          </li>
        )}
      </Few>
    </div>
  );
}

function Tapes({ body, plan }: { body: ReceiptBody; plan: Plan }): ReactElement {
  const name = placeNamer(plan);
  const length = (millimetres: number): string => unbroken(formatLength(millimetres, plan.units));
  return (
    <div>
      <h3 className="caption">Taped in the room</h3>
      <Few label="Taped in the room" of={tapesIn(body)}>
        {(tape) => (
          <li key={placeKey(tape)} className="receipt-line">
            {name(tape)}: <strong>{length(tape.taped)}</strong>
            {isShort(tape) && ", too narrow"} (drawn {length(tape.drawn)}, needs {length(tape.required)})
          </li>
        )}
      </Few>
    </div>
  );
}

function Outcomes({ body, units }: { body: ReceiptBody; units?: Units }): ReactElement {
  return (
    <div className="receipt-columns">
      <div>
        <h3 className="caption">Checks</h3>
        <dl>
          {Object.entries(body.rules).map(([rule, verdict]) => (
            <div key={rule}>
              <dt>{titleOf(rule)}</dt>
              <dd data-tone={verdict}>{LEVELS[verdict].word}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div hidden={Object.keys(body.limits).length === 0}>
        <h3 className="caption">Limits</h3>
        <dl>
          {Object.entries(body.limits).map(([name, limit]) => (
            <div key={name}>
              <dt>{titleOf(name)}</dt>
              <dd data-tone={name in body.looserThanPack ? "review" : undefined}>
                {unbroken(formatLength(limit, units))}
                {name in body.looserThanPack && `, loosened from ${formatLength(body.looserThanPack[name], units)}`}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function Hashes({ receipt: { body, hash } }: { receipt: Receipt }): ReactElement {
  const facts = {
    "Receipt hash": hash,
    "Plan hash": body.planHash,
    "Layout hash": body.layoutHash,
    "Approved proposal": body.proposalHash,
    "Previous receipt": body.previousHash,
    "Floorproof version": body.productVersion,
  };
  return (
    <details className="details">
      <summary>Details</summary>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ?? "None"}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
