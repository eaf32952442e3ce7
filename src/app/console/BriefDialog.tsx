import { Copy, Download } from "lucide-react";
import type { ReactElement } from "react";
import { workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import "./console.css";
import { copyText } from "../ui/copy.ts";

export interface Brief {
  title: string;
  text: string;
}

export function BriefDialog({ title, text, onClose }: Brief & { onClose(): void }): ReactElement {
  const name = workspace.state.plan.name || "Plan";
  const whole = `${title}: ${name}\n\n${text}\n`;
  const actions = (
    <>
      <Button icon={Download} onClick={() => download(`${name} ${title}.txt`, whole, "text/plain;charset=utf-8")}>
        Download
      </Button>
      <Button variant="primary" icon={Copy} onClick={() => copyText(whole, "Brief copied.")}>
        Copy
      </Button>
    </>
  );
  return (
    <Dialog title={title} wide onClose={onClose} actions={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else that takes focus. */}
      <section className="brief" aria-label="The brief" tabIndex={0}>
        {text.split("\n").map((line, index) => {
          const [, place, counts] = line.match(/^(.*?: )?(.*)$/s) ?? [];
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: the lines never change, and two may be alike.
            <p key={index}>
              <strong>{place}</strong>
              {counts}
            </p>
          );
        })}
      </section>
    </Dialog>
  );
}
