import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { describeLoad, describeLooser, type Caveats as Facts } from "../../audit/caveats.ts";
import type { Units } from "../../geometry/length.ts";
import { unbroken } from "../review/labels.ts";
import "./checks.css";

interface CaveatsProps {
  of: Facts;
  /** The figures in force. */
  limits?: Record<string, number>;
  units?: Units;
  /** Leaves what was not covered one click away, where findings need the room. */
  folded?: boolean;
}

/** What must be read beside a verdict. */
export function Caveats({ of, limits, units, folded }: CaveatsProps): ReactElement {
  const looser = describeLooser(of, limits, units);
  return (
    <div className="caveats">
      {looser.length > 0 && (
        <ul aria-label="Looser than the pack" data-tone="review">
          {looser.map((sentence) => (
            <li key={sentence} className="caveat-looser">
              <TriangleAlert role="img" aria-label="Looser" aria-hidden={false} />
              {unbroken(sentence)}
            </li>
          ))}
        </ul>
      )}
      {of.occupancy && <p>{describeLoad(of.occupancy)}</p>}
      {of.notCovered.length > 0 && (
        <details open={!folded}>
          <summary>Not covered ({of.notCovered.length})</summary>
          <ul aria-label="Not covered">
            {of.notCovered.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
