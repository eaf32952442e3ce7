import type { ReactElement } from "react";
import { PACKS } from "../../audit/packs.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { currentReport, edit, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { showChecksView } from "./navigation.ts";
import { OwnLimits } from "./OwnLimits.tsx";
import { PackField } from "./PackField.tsx";
import "./rules-dialog.css";
import { VenueFacts } from "./VenueFacts.tsx";

const close = (): void => showChecksView(undefined);

/** As in the inspector, each change applies at once and is one undo step. */
export default function RulesDialog(): ReactElement {
  const plan = useApp((state) => state.plan);
  const report = useApp(currentReport);
  const failed = useApp((state) => state.auditFailed);
  const actions = (
    <>
      <p className="rules-verdict" data-tone={report?.verdict ?? "advice"}>
        {report ? describeVerdict("The plan", report) : failed ? "Not checked" : "Checking…"}
      </p>
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog wide title="Rules for this plan" onClose={close} actions={actions}>
      <div className="rules-columns">
        <div className="stack">
          <PackField
            value={plan.pack}
            onChange={(pack) => edit([{ type: "settings", pack }], `Change the rule pack to ${PACKS[pack].title}`)}
          />
          <VenueFacts plan={plan} occupancy={report?.occupancy} />
        </div>
        <OwnLimits plan={plan} />
      </div>
    </Dialog>
  );
}
