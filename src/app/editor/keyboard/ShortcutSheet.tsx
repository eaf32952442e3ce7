import type { ReactElement } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { closeDialog } from "../navigation.ts";
import { printed } from "./keys.ts";
import { SHORTCUTS, type Shortcut } from "./shortcuts.ts";
import "./shortcut-sheet.css";

export default function ShortcutSheet(): ReactElement {
  const shortcuts = Object.values<Shortcut>(SHORTCUTS);
  const groups = [...new Set(shortcuts.map(({ group }) => group))];
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={closeDialog}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a short screen the keyboard must be able to scroll it */}
      <div className="shortcut-sheet" tabIndex={0}>
        {groups.map((name) => (
          <section key={name}>
            <h3 className="caption">{name}</h3>
            <dl>
              {shortcuts
                .filter(({ group }) => group === name)
                .map(({ does, keys, shown }) => (
                  <div key={does}>
                    <dt>{does}</dt>
                    <dd>
                      {(shown ? [shown] : keys).map((each) => (
                        <kbd key={each}>{printed(each)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
