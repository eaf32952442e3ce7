import { flip, offset, shift, useFloating } from "@floating-ui/react-dom";
import { type ReactElement, useEffect, useState } from "react";

/** How long the pointer rests on a button before its tip shows, in milliseconds. */
const DELAY = 400;

const tipped = ({ target }: Event): HTMLElement | undefined =>
  (target instanceof Element && target.closest<HTMLElement>(".button-icon[aria-label]")) || undefined;

/** The icon button under a resting mouse, or that the keyboard has reached. */
function useTipped(): HTMLElement | undefined {
  const [button, setButton] = useState<HTMLElement>();
  useEffect(() => {
    const listening = new AbortController();
    let [under, waiting]: [HTMLElement?, number?] = [];
    const show = (button?: HTMLElement): void => {
      clearTimeout(waiting);
      setButton(button);
    };
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      listener: (event: DocumentEventMap[Type]) => void,
    ): void => document.addEventListener(type, listener, { capture: true, passive: true, signal: listening.signal });
    on("pointerover", (event) => {
      const button = event.pointerType === "touch" ? undefined : tipped(event);
      if (button === under) return;
      under = button;
      show();
      waiting = window.setTimeout(show, DELAY, button);
    });
    on("focusin", (event) => show(tipped(event)?.matches(":focus-visible") ? tipped(event) : undefined));
    on("keydown", ({ key }) => key === "Escape" && show());
    for (const type of ["pointerdown", "click", "focusout", "scroll"] as const) on(type, () => show());
    return () => {
      listening.abort();
      clearTimeout(waiting);
    };
  }, []);
  return button;
}

/** One tip for every `IconButton`. It repeats the button's name, so screen readers are spared it. */
export default function Tips(): ReactElement | undefined {
  const button = useTipped();
  const { refs, floatingStyles } = useFloating({
    elements: { reference: button },
    strategy: "fixed",
    placement: "top",
    middleware: [offset(6), flip({ padding: 8 }), shift({ padding: 8 })],
  });
  if (!button?.isConnected) return undefined;
  return (
    <div ref={refs.setFloating} className="tooltip" style={floatingStyles} aria-hidden>
      {button.ariaLabel}
      {button.dataset.shortcut && <kbd>{button.dataset.shortcut}</kbd>}
    </div>
  );
}
