/** Modifiers and a key joined by `+`, such as `Mod+Shift+Z`. `Mod` is Command on Apple's devices, else Control. */
export type Keys = string;

/** The key itself may be a plus sign. */
const partsOf = (keys: Keys): string[] => keys.split(/\+(?!$)/);

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

export function isPressed(keys: Keys, event: KeyPress): boolean {
  const parts = partsOf(keys);
  const key = parts[parts.length - 1];
  // Whether a sign such as ? needs Shift depends on the keyboard's layout.
  const isSign = /^\W$/.test(key);
  return (
    (event.key === " " ? "space" : event.key.toLowerCase()) === key.toLowerCase() &&
    parts.includes("Mod") === (event.ctrlKey || event.metaKey) &&
    parts.includes("Alt") === event.altKey &&
    (isSign || parts.includes("Shift") === event.shiftKey)
  );
}

const IS_APPLE = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent ?? "");

const PRINTED: Record<string, string> = {
  Mod: IS_APPLE ? "⌘" : "Ctrl",
  Alt: IS_APPLE ? "Option" : "Alt",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** As printed on this device's keyboard. */
export const printed = (keys: Keys): string =>
  partsOf(keys)
    .map((part) => PRINTED[part] ?? part)
    .join("+");
