import { CalendarPlus, Copy, FolderDown, History, Mail, MailX, Printer, ReceiptText } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { counted } from "../../audit/words.ts";
import { audiencesOf } from "../../exchange/rota/audience.ts";
import type { Handout } from "../../exchange/rota/handouts.ts";
import { formatReceipt, type Published } from "../../receipts/receipt.ts";
import { receiptFileName } from "../../receipts/words.ts";
import { issuedWhen } from "../review/labels.ts";
import { useApp, warn } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { copyText } from "../ui/copy.ts";
import { download } from "../ui/download.ts";
import { SelectField } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { runJob } from "../worker/job.ts";
import { useJob } from "../worker/use-job.ts";

interface HandoutsProps {
  /** Oldest first. */
  publications: Published[];
  /** Which of them, counting from 1. */
  shown: number;
  onShow(publication?: number): void;
}

/** What one publication gave, for the person to pass on. */
export function Handouts({ publications, shown, onShow }: HandoutsProps): ReactElement {
  const chain = useMemo(() => publications.slice(0, shown), [publications, shown]);
  const { receipt, circular } = chain[shown - 1];
  const now = useApp((state) => state.plan);
  const outdated = useMemo(() => {
    const given = new Set(circular.to);
    return audiencesOf(now, chain, Date.now()).affected.filter((id) => given.has(id)).length;
  }, [now, chain, circular]);
  const { value: handouts, error } = useJob("rotaHandouts", chain);
  const [saving, setSaving] = useState(false);
  const save = async (format: "pdf" | "zip"): Promise<void> => {
    if (saving) return;
    setSaving(true);
    try {
      const { fileName, bytes, mediaType, remarks } = await runJob("publicationFile", { publications: chain, format });
      download(fileName, bytes, mediaType);
      for (const remark of remarks) warn(remark);
    } catch (error) {
      warn(`The file could not be made. ${(error as Error).message}`);
    }
    setSaving(false);
  };

  return (
    <div className="stack">
      <div role="status">
        <Notice tone="advice" icon={MailX} title="Floorproof has sent nothing itself">
          <p>
            Published {issuedWhen(receipt)}, for {counted(circular.to.length, "person", "people")}. Pass on each
            person's message and calendar file, and put up the printed rota. None of them shows pay.
          </p>
        </Notice>
      </div>
      {outdated > 0 && (
        <Notice tone="review" icon={History} title="The rota has changed since">
          <p>These are out of date for {counted(outdated, "person", "people")}.</p>
        </Notice>
      )}
      <div className="row publish-files">
        {/* The form that had the keyboard has just gone. */}
        <Button autoFocus variant="primary" icon={FolderDown} aria-disabled={saving} onClick={() => save("zip")}>
          Download everything
        </Button>
        <Button icon={Printer} aria-disabled={saving} onClick={() => save("pdf")}>
          Printed rota
        </Button>
        <Button icon={ReceiptText} onClick={() => download(`${receiptFileName(receipt)}.json`, formatReceipt(receipt))}>
          Receipt
        </Button>
        {saving && <progress aria-label="Making the file" />}
      </div>
      {handouts ? (
        <Messages key={shown} handouts={handouts} />
      ) : (
        <p className="soft">{error?.message ?? "Writing the messages…"}</p>
      )}
      <div className="row publish-person">
        {publications.length > 1 && (
          <SelectField label="Publication" value={shown} onChange={({ target }) => onShow(Number(target.value))}>
            {publications.map(({ receipt, circular }, index) => (
              <option key={receipt.hash} value={index + 1}>
                {index + 1}. {issuedWhen(receipt)}, for {counted(circular.to.length, "person", "people")}
              </option>
            ))}
          </SelectField>
        )}
        <Button onClick={() => onShow()}>Publish again</Button>
      </div>
    </div>
  );
}

function mailto({ email = "", subject, message }: Handout): string {
  const [to, title, body] = [email, subject, message.replaceAll("\n", "\r\n")].map(encodeURIComponent);
  return `mailto:${to.replace("%40", "@")}?subject=${title}&body=${body}`;
}

function Messages({ handouts }: { handouts: Handout[] }): ReactElement {
  const [chosen, setChosen] = useState(0);
  const handout = handouts[chosen];
  const { message, calendar, fileName } = handout;
  return (
    <>
      <div className="row publish-person">
        <SelectField label="Message for" value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
          {handouts.map(({ worker, name, shifts }, index) => (
            <option key={worker} value={index}>
              {name} · {counted(shifts, "shift")}
            </option>
          ))}
        </SelectField>
        <Button icon={Copy} onClick={() => copyText(message, `Message for ${handout.name} copied.`)}>
          Copy
        </Button>
        <a className="button button-plain" href={mailto(handout)}>
          <Mail aria-hidden />
          Open in email
        </a>
        {calendar && (
          <Button icon={CalendarPlus} onClick={() => download(`${fileName}.ics`, calendar, "text/calendar")}>
            Calendar file
          </Button>
        )}
      </div>
      <p className="publish-message">{message}</p>
    </>
  );
}
