import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactElement, useRef } from "react";
import type { Finding } from "../../audit/report.ts";
import { useApp } from "../store.ts";
import { chooseFinding } from "./actions.ts";
import { LEVELS, titleOf, unbroken } from "./labels.ts";

const USUAL_ROW_HEIGHT = 76;

export function FindingList({ findings, outdated }: { findings: Finding[]; outdated: boolean }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: findings.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 6,
  });
  return (
    <div className="finding-list" ref={scroller}>
      <ul aria-label="Findings" aria-busy={outdated} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={findings.length}
            style={{ translate: `0 ${start}px` }}
          >
            <FindingRow finding={findings[index]} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function FindingRow({ finding }: { finding: Finding }): ReactElement {
  const chosen = useApp((state) => state.finding === finding.id);
  const { icon: Icon, word } = LEVELS[finding.level];
  return (
    <button
      type="button"
      className="remark"
      data-tone={finding.level}
      aria-current={chosen}
      onClick={() => chooseFinding(finding)}
    >
      <Icon role="img" aria-label={word} aria-hidden={false} />
      <span>
        <strong className="remark-title">{titleOf(finding.rule)}</strong>
        {unbroken(finding.message)}
        {chosen && <span className="remark-note soft">Source: {finding.source}</span>}
      </span>
    </button>
  );
}
