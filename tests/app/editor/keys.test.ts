import { expect, test } from "vitest";
import { isPressed } from "../../../src/app/editor/keyboard/keys.ts";

test.each([
  ["Mod+Z", { key: "z", ctrlKey: true }, true],
  ["Mod+Z", { key: "z", metaKey: true }, true],
  ["Mod+Z", { key: "Z", ctrlKey: true, shiftKey: true }, false],
  ["R", { key: "r", ctrlKey: true }, false],
  ["R", { key: "R" }, true],
  ["?", { key: "?", shiftKey: true }, true],
  ["+", { key: "+", shiftKey: true }, true],
  ["+", { key: "+", ctrlKey: true }, false],
  ["Space", { key: " " }, true],
  ["Alt+ArrowUp", { key: "ArrowUp" }, false],
])("%s against %o is %s", (keys, press, expected) => {
  expect(isPressed(keys, { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...press })).toBe(expected);
});
