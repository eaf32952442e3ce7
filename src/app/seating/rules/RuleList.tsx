import { useVirtualizer } from "@tanstack/react-virtual";
import { CircleCheck, CircleDashed, CircleX, Info, type LucideIcon } from "lucide-react";
import { type ReactElement, useRef } from "react";
import type { Standing } from "../../../seating/standings.ts";
import { unbroken } from "../../review/labels.ts";
import { editRule } from "./RuleDialog.tsx";

const USUAL_ROW_HEIGHT = 72;

function lookOf({ state, rule }: Standing): { icon: LucideIcon; word: string; tone: string } {
  if (state === "met") return { icon: CircleCheck, word: "Met", tone: "pass" };
  if (state === "open") return { icon: CircleDashed, word: "Not all seated yet", tone: "advice" };
  return rule.weight
    ? { icon: Info, word: "Not met", tone: "advice" }
    : { icon: CircleX, word: "Broken", tone: "fail" };
}

export function RuleList({ standings, outdated }: { standings: Standing[]; outdated: boolean }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: standings.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    getItemKey: (index) => standings[index].rule.id,
    overscan: 6,
  });
  return (
    <div className="finding-list" ref={scroller}>
      <ul aria-label="Seating rules" aria-busy={outdated} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={standings.length}
            style={{ translate: `0 ${start}px` }}
          >
            <RuleRow standing={standings[index]} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function RuleRow({ standing }: { standing: Standing }): ReactElement {
  const { rule, sentence, fact } = standing;
  const { icon: Icon, word, tone } = lookOf(standing);
  const aside = [rule.weight && `Weight ${rule.weight}`, rule.note].filter(Boolean).join(" · ");
  return (
    <button type="button" className="remark" data-tone={tone} onClick={() => editRule(rule)}>
      <Icon role="img" aria-label={word} aria-hidden={false} />
      <span>
        {unbroken(sentence)}
        {fact && <span className="remark-note">{`${word}: ${fact}`}</span>}
        {aside && <span className="remark-note soft">{aside}</span>}
      </span>
    </button>
  );
}
