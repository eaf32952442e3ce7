import { Check, Palette } from "lucide-react";
import type { ReactElement } from "react";
import { useApp } from "../../store.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { colourBy, useColouring } from "../colouring.ts";
import { colourFacets } from "../facets.ts";
import { MarkIcon } from "../MarkIcon.tsx";

function Choices({ current }: { current?: string }): ReactElement[] {
  const guests = useApp(({ plan }) => plan.guests);
  return [undefined, ...colourFacets(guests ?? [])].map((facet) => (
    <MenuItem key={facet?.id ?? ""} onSelect={() => colourBy(facet)}>
      {facet?.label ?? "No colours"}
      {facet?.id === current && <Check role="img" aria-label="chosen" aria-hidden={false} />}
    </MenuItem>
  ));
}

/** Chooses what the seats are coloured by, and says what each mark means. */
export function Legend(): ReactElement {
  const colouring = useColouring((state) => state.colouring);
  const trigger = colouring ? (
    <Button variant="quiet" icon={Palette}>
      <span className="unseen">Colour guests by </span>
      {colouring.facet.label}
    </Button>
  ) : (
    <IconButton icon={Palette} label="Colour guests by" />
  );
  return (
    <div className="canvas-bar guest-legend">
      {colouring && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long legend scrolls, which a keyboard must be able to do.
        <ul aria-label="Legend" tabIndex={0}>
          {colouring.legend.map(({ label, mark, count }) => (
            <li key={mark.path + mark.colour}>
              <MarkIcon mark={mark} />
              <span title={label}>{label}</span> <span className="soft">{count}</span>
            </li>
          ))}
        </ul>
      )}
      <Menu trigger={trigger}>
        <Choices current={colouring?.facet.id} />
      </Menu>
    </div>
  );
}
