import { Download, FolderOpen } from "lucide-react";
import type { ReactElement } from "react";
import { looserLimits, packLimitsOf } from "../../audit/packs.ts";
import { counted } from "../../audit/words.ts";
import { withFields } from "../../commands/command.ts";
import { formatLength } from "../../geometry/length.ts";
import { LIMIT_NAMES, LIMITS, type LimitName } from "../../plan/limits.ts";
import { formatLimits, MOST_LIMITS_BYTES, parseLimits } from "../../plan/limits-file.ts";
import { checkFileSize, decodeFile } from "../../plan/parse.ts";
import type { Plan } from "../../plan/plan.ts";
import { unbroken } from "../review/labels.ts";
import { edit, notify, warn } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";

async function loadLimits(file: File): Promise<void> {
  try {
    checkFileSize(file.size, MOST_LIMITS_BYTES);
    const limits = parseLimits(decodeFile(await file.arrayBuffer()));
    if (edit([{ type: "settings", limits }], "Load the venue's limits").ok) {
      notify(`The plan now has the ${counted(Object.keys(limits).length, "limit")} in ${file.name}.`);
    }
  } catch (error) {
    warn(`${file.name} was not loaded. ${(error as Error).message}`);
  }
}

export function OwnLimits({ plan }: { plan: Plan }): ReactElement {
  const { limits = {}, units = "metric" } = plan;
  const [usual, looser] = [packLimitsOf(plan), looserLimits(plan)];
  const set = (name: LimitName, length: number | null): void => {
    const own = withFields(limits, { [name]: length });
    edit([{ type: "settings", limits: own }], `Change the limit “${LIMITS[name].label}”`);
  };
  const shown = (length?: number): string | undefined => (length === undefined ? length : formatLength(length, units));
  return (
    <fieldset className="field-grid" aria-label="The venue's own limits">
      <div className="wide">
        <h3>The venue's own limits</h3>
        <p className="soft">Leave a field empty to use the pack's figure. No exception softens a limit of your own.</p>
      </div>
      <div className="wide row">
        <FileButton icon={FolderOpen} label="Load limits" onFile={loadLimits} />
        <Button
          icon={Download}
          disabled={!plan.limits}
          onClick={() => download("Venue limits.json", formatLimits(limits))}
        >
          Save limits
        </Button>
      </div>
      {LIMIT_NAMES.filter((name) => name in usual || name in limits).map((name) => (
        <div key={name}>
          <LengthField
            label={LIMITS[name].label}
            units={units}
            large={/ (m|ft)\b/.test(shown(usual[name]) ?? "")}
            value={limits[name]}
            placeholder={shown(usual[name])}
            onCommit={(length) => set(name, length)}
            onClear={() => set(name, null)}
          />
          {name in looser && (
            <p className="remark-note" data-tone="review">
              {unbroken(`Looser than the pack's ${shown(looser[name])}`)}
            </p>
          )}
        </div>
      ))}
    </fieldset>
  );
}
