import { CircleHelp } from "lucide-react";
import type { ReactElement } from "react";
import { PACKS } from "../../audit/packs.ts";
import { USES } from "../../plan/venue.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { setFact } from "./venue-facts.ts";

/** Asked where it matters, for as long as the rules size the exits by a use that nobody has given. */
export function UseQuestion(): ReactElement | undefined {
  const isOpen = useApp(({ plan }) => Boolean(PACKS[plan.pack].escape) && !plan.venue?.use);
  if (!isOpen) return undefined;
  return (
    <Notice tone="review" icon={CircleHelp} title="How will the room be used?">
      <p>Until you say, its exits must serve a standing crowd.</p>
      <div className="notice-choices">
        {Object.entries(USES).map(([use, words]) => (
          <Button key={use} onClick={() => setFact("use", use)}>
            {words}
          </Button>
        ))}
      </div>
    </Notice>
  );
}
