import { type ReactElement, useEffect } from "react";
import { formatLength } from "../../geometry/length.ts";
import type { RotaEffect } from "../../workspace/effect.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import { wagesName } from "../crew/words.ts";
import { Switch } from "../ui/Switch.tsx";
import { unbroken } from "./labels.ts";
import { showView, usePreview, type View } from "./preview.ts";

interface FigureProps {
  title: string;
  was?: string;
  now: string;
  /** Above 0 for the better, below for the worse. */
  gain?: number;
}

function Figure({ title, was, now, gain = 0 }: FigureProps): ReactElement {
  return (
    <div data-tone={gain === 0 ? undefined : gain > 0 ? "pass" : "fail"}>
      <dt>{title}</dt>
      <dd>
        <strong>{now}</strong> {was && <span>{was === now ? "as now" : `was ${was}`}</span>}
      </dd>
    </div>
  );
}

function RotaFigures({ before, after, weeks, currency }: RotaEffect & { currency?: string }): ReactElement {
  const [was, now] = [before, after].map(({ places, open }) => `${places - open} of ${places}`);
  return (
    <dl>
      <Figure title="Places filled" was={was} now={now} gain={before.open - after.open} />
      <Figure
        title="Breaches"
        was={String(before.breaches)}
        now={String(after.breaches)}
        gain={before.breaches - after.breaches}
      />
      <Figure
        title={weeks > 1 ? `Wages, ${weeks} weeks` : "Week's wages"}
        was={wagesName(before.wages, currency)}
        now={wagesName(after.wages, currency)}
      />
    </dl>
  );
}

/** What the ticked lines do, in three figures. */
export function EffectStrip({ proposal: { effect, plan, checking } }: { proposal: Proposal }): ReactElement {
  const { before, after, guestsMoved, guestsSeated, rota } = effect;
  const width = (narrowest?: number): string =>
    narrowest === undefined ? "none" : narrowest === 0 ? "cut off" : unbroken(formatLength(narrowest, plan.units));
  const widening = (after.narrowest ?? 0) - (before.narrowest ?? after.narrowest ?? 0);
  return (
    <section aria-label="Effect of the ticked changes" aria-busy={Boolean(checking)} className="effect">
      {rota && <RotaFigures {...rota} currency={plan.rota?.currency} />}
      {!rota?.alone && (
        <dl>
          <Figure
            title="Problems"
            was={String(before.failures)}
            now={String(after.failures)}
            gain={before.failures - after.failures}
          />
          {(after.narrowest ?? before.narrowest) !== undefined && (
            <Figure
              title="Narrowest route"
              was={width(before.narrowest)}
              now={width(after.narrowest)}
              // A route that narrows and still passes is no fault.
              gain={after.failures > 0 ? widening : Math.max(0, widening)}
            />
          )}
          {Boolean(plan.guests?.length) && (
            <div>
              <dt>Guests moved</dt>
              <dd>
                <strong>{guestsMoved}</strong> {guestsSeated > 0 && <span>{guestsSeated} seated</span>}
              </dd>
            </div>
          )}
        </dl>
      )}
    </section>
  );
}

const VIEWS: [View, string][] = [
  ["before", "Before"],
  ["changes", "Changes"],
  ["after", "After"],
];

export function ViewSwitch(): ReactElement {
  const chosen = usePreview(({ view }) => view);
  // The plan is never left showing what is not so, once this is out of sight.
  useEffect(() => () => void showView("changes"), []);
  return <Switch label="Show on the plan" choices={VIEWS} value={chosen} onChange={showView} />;
}
