import { GitPullRequestDraft, Megaphone } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { counted } from "../../audit/words.ts";
import type { RotaReport } from "../../crew/audit.ts";
import { audiencesOf, readAudience } from "../../exchange/rota/audience.ts";
import { periodOf, withoutPastWeeks } from "../../exchange/rota/duties.ts";
import { type Circular, MOST_WORDS, type Published } from "../../receipts/receipt.ts";
import { issuedWhen, LEVELS } from "../review/labels.ts";
import { saveNow } from "../storage/autosave.ts";
import { useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { CheckField, TextAreaField } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { type Sent, ToolForm } from "../ui/ToolForm.tsx";
import { runJob } from "../worker/job.ts";
import { useJob } from "../worker/use-job.ts";
import { useNote } from "./draft.ts";
import { Recipients } from "./Recipients.tsx";

const DESCRIPTION =
  "Fills in the form that publishes the rota as it stands. You cannot send it: the call waits until the person " +
  "presses Publish. That makes a receipt, a printed rota, and a message and calendar file for each recipient, which " +
  "the person passes on. Floorproof sends nothing to anyone.";

async function publish(revision: number, circular: Circular): Promise<Sent> {
  const result = await workspace.publish(revision, (plan, context) =>
    runJob("publishRota", { plan, circular, context }),
  );
  if (!result.ok)
    return { ok: false, code: result.code, summary: "The rota changed meanwhile, so it was not published." };
  // As with a signature: a closing page may have no room to leave a receipt behind.
  await saveNow();
  const { hash, body } = result.receipt;
  const summary = `The person published the rota for ${counted(circular.to.length, "person", "people")}. Floorproof has sent nothing: they pass the messages on.`;
  return { ok: true, summary, receiptHash: hash, verdict: body.verdict };
}

interface PublishFormProps {
  /** Oldest first. */
  publications: Published[];
  /** Shows one of them, counting from 1. */
  onShow(publication: number): void;
}

export function PublishForm({ publications, onShow }: PublishFormProps): ReactElement {
  const plan = useApp((state) => state.plan);
  const revision = useApp((state) => state.revision);
  const isProposing = useApp(({ proposal }) => Boolean(proposal?.effect.rota && !proposal.stale));
  const { value: report, error } = useJob("auditRota", plan);
  const { note } = useNote();
  const audiences = useMemo(() => audiencesOf(plan, publications, Date.now()), [plan, publications]);
  const period = useMemo(() => periodOf(withoutPastWeeks(plan, Date.now())), [plan]);
  const [asked, setAsked] = useState<string | string[]>("affected");
  const { to, unknown } = typeof asked === "string" ? readAudience(asked, audiences) : { to: asked, unknown: [] };
  const last = publications.at(-1);
  const breaches = report?.findings.filter(({ level }) => level === "fail").length ?? 0;

  const send = async (fields: FormData): Promise<Sent> => {
    const sent = await publish(revision, { note: String(fields.get("note")), to });
    if (!sent.ok) return sent;
    useNote.setState({ note: "" });
    // The form must outlive its answer to an agent.
    setTimeout(() => onShow(publications.length + 1));
    return sent;
  };
  const blocked =
    (!report && (error?.message ?? "Checking the rota…")) ||
    (unknown.length > 0 &&
      `${counted(unknown.length, "id is", "ids are")} nobody's on the crew. Choose who gets it.`) ||
    (to.length === 0 && "Choose who gets it.") ||
    undefined;
  return (
    <ToolForm
      name="fill_publish_form"
      description={DESCRIPTION}
      action="Publish"
      icon={Megaphone}
      blocked={blocked}
      onSend={send}
    >
      {report && <Standing report={report} />}
      <p>Staff get their shifts for {period}.</p>
      {isProposing && (
        <Notice tone="proposed" icon={GitPullRequestDraft} title="The open proposal is not included">
          <p>Approve it first if staff should see its changes.</p>
        </Notice>
      )}
      {last && (
        <div className="row publish-last">
          <p className="soft">Last published {issuedWhen(last.receipt)}.</p>
          <Button onClick={() => onShow(publications.length)}>Show its messages</Button>
        </div>
      )}
      <TextAreaField
        label="Note to staff"
        name="note"
        maxLength={MOST_WORDS.note}
        value={note}
        onChange={({ target }) => useNote.setState({ note: target.value })}
        toolparamdescription="Goes in every message and on the printed rota. Leave out pay and anything private."
      />
      <Recipients plan={plan} audiences={audiences} asked={asked} to={to} onChange={setAsked} />
      <CheckField
        // What was confirmed is one rota, and a breach is for the person alone to accept.
        key={revision}
        name={breaches > 0 ? undefined : "confirmed"}
        toolparamdescription="Whether the rota has been checked and is ready for staff."
        required
        label={
          breaches > 0
            ? `Publish it although it has ${counted(breaches, "breach", "breaches")}`
            : "This rota is ready for staff"
        }
      />
    </ToolForm>
  );
}

const MOST_LISTED = 4;

function Standing({ report }: { report: RotaReport }): ReactElement {
  const { verdict, findings, places, open } = report;
  const faults = findings.filter(({ level }) => level !== "advice");
  return (
    <Notice tone={verdict} icon={LEVELS[verdict].icon} title={`${places - open} of ${counted(places, "place")} filled`}>
      {faults.length === 0 && <p>It breaks none of the venue's rules.</p>}
      {faults.slice(0, MOST_LISTED).map(({ id, message }) => (
        <p key={id}>{message}</p>
      ))}
      {faults.length > MOST_LISTED && <p>The rota's findings list {faults.length - MOST_LISTED} more.</p>}
    </Notice>
  );
}
