import { fitPlan, zoomIn, zoomOut } from "../../canvas/camera.ts";
import { setTool } from "../../canvas/tool.ts";
import { redo, select, undo } from "../../store.ts";
import {
  type Direction,
  duplicate,
  nudge,
  onSelection,
  remove,
  selectAll,
  toggleSelectionLock,
  turn,
} from "../actions.ts";
import { copy, cut } from "../clipboard.ts";
import { goTo, showDialog } from "../navigation.ts";
import { openCurrent, stepThroughList, toggleCurrent } from "../objects/list.ts";
import { type Keys, printed } from "./keys.ts";

/** Where the keyboard is: in the object list, on the plan or on nothing, or on some other control. */
export type Scope = "list" | "plan" | "control";

export interface Shortcut {
  group: "Getting about" | "In the object list" | "In the guest list" | "In the rota" | "Moving" | "Editing";
  does: string;
  keys: Keys[];
  /** What the sheet shows, where a list of `keys` would be long. */
  shown?: Keys;
  /** Everywhere outside text fields, menus and dialogs, if left out. */
  within?: Scope[];
  /** Left out where the browser turns the keys into an event of its own, or the guest list or the rota answers them. */
  run?(event: KeyboardEvent): void;
}

const arrows = (modifiers: string): Keys[] => ["Left", "Right", "Up", "Down"].map((way) => `${modifiers}Arrow${way}`);

const LIST_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

function nudgeBy({ key, shiftKey }: KeyboardEvent): void {
  const direction = key.replace("Arrow", "").toLowerCase() as Direction;
  onSelection((items) => nudge(items, direction, shiftKey ? "far" : "near"))();
}

const turnBy = (degrees: number): (() => void) => onSelection((items) => turn(items, degrees));

/** The one table of shortcuts: it drives the handlers, the sheet and the hints on buttons. */
export const SHORTCUTS = {
  add: { group: "Getting about", does: "Find something to add", keys: ["A", "/"], run: () => goTo("search") },
  objects: { group: "Getting about", does: "Go to the object list", keys: ["O"], run: () => goTo("objects") },
  guests: { group: "Getting about", does: "Find a guest", keys: ["U"], run: () => goTo("guest-search") },
  details: {
    group: "Getting about",
    does: "Go to the details of the selection, or of the room",
    keys: ["I"],
    run: () => goTo("inspector"),
  },
  select: { group: "Getting about", does: "Select tool", keys: ["V"], run: () => setTool({ type: "select" }) },
  measure: { group: "Getting about", does: "Measuring tool", keys: ["M"], run: () => setTool({ type: "measure" }) },
  pan: { group: "Getting about", does: "Tool that moves the view", keys: ["H"], run: () => setTool({ type: "pan" }) },
  zoomIn: { group: "Getting about", does: "Zoom in", keys: ["+", "="], run: zoomIn },
  zoomOut: { group: "Getting about", does: "Zoom out", keys: ["-"], run: zoomOut },
  fitPlan: { group: "Getting about", does: "Show the whole plan", keys: ["F"], run: fitPlan },
  selectAll: { group: "Getting about", does: "Select everything", keys: ["Mod+A"], run: selectAll },
  deselect: { group: "Getting about", does: "Select nothing", keys: ["Escape"], run: () => select([]) },
  sheet: { group: "Getting about", does: "Show these shortcuts", keys: ["?"], run: () => showDialog("shortcuts") },

  step: {
    group: "In the object list",
    does: "Select the item above or below",
    keys: LIST_KEYS,
    shown: "↑ ↓",
    within: ["list"],
    run: ({ key }) => stepThroughList(key, "select"),
  },
  extend: {
    group: "In the object list",
    does: "Select that item as well",
    keys: LIST_KEYS.map((key) => `Shift+${key}`),
    shown: "Shift+↑ ↓",
    within: ["list"],
    run: ({ key }) => stepThroughList(key, "extend"),
  },
  pass: {
    group: "In the object list",
    does: "Go to that item without selecting it",
    keys: LIST_KEYS.map((key) => `Mod+${key}`),
    shown: "Mod+↑ ↓",
    within: ["list"],
    run: ({ key }) => stepThroughList(key, "pass"),
  },
  toggle: {
    group: "In the object list",
    does: "Add to the selection, or take out of it",
    keys: ["Space", "Mod+Space"],
    shown: "Space",
    within: ["list"],
    run: toggleCurrent,
  },
  open: { group: "In the object list", does: "Go to the details", keys: ["Enter"], within: ["list"], run: openCurrent },

  moveGuests: { group: "In the guest list", does: "Seat, move or swap", keys: ["S"], within: [] },
  pinGuests: { group: "In the guest list", does: "Pin or unpin", keys: ["P"], within: [] },

  holdShift: { group: "In the rota", does: "Pick up a card, or put it down", keys: ["Space"], within: [] },
  pinShift: { group: "In the rota", does: "Pin or unpin a person's shift", keys: ["P"], within: [] },
  openShift: { group: "In the rota", does: "Take a person off a shift", keys: ["Delete", "Backspace"], within: [] },

  nudge: { group: "Moving", does: "Move 50 mm or 1 in", keys: arrows("Alt+"), shown: "Alt+Arrows", run: nudgeBy },
  stride: {
    group: "Moving",
    does: "Move 500 mm or 1 ft",
    keys: arrows("Alt+Shift+"),
    shown: "Alt+Shift+Arrows",
    run: nudgeBy,
  },
  nudgeOnPlan: {
    group: "Moving",
    does: "On the plan, move without Alt",
    keys: [...arrows(""), ...arrows("Shift+")],
    shown: "Arrows",
    within: ["plan"],
    run: nudgeBy,
  },
  turn: { group: "Moving", does: "Turn a quarter clockwise", keys: ["R"], run: turnBy(90) },
  turnBack: { group: "Moving", does: "Turn a quarter anticlockwise", keys: ["Shift+R"], run: turnBy(-90) },
  tilt: { group: "Moving", does: "Turn 15° clockwise", keys: ["."], run: turnBy(15) },
  tiltBack: { group: "Moving", does: "Turn 15° anticlockwise", keys: [","], run: turnBy(-15) },

  undo: { group: "Editing", does: "Undo", keys: ["Mod+Z"], run: undo },
  redo: { group: "Editing", does: "Redo", keys: ["Mod+Shift+Z", "Mod+Y"], run: redo },
  copy: { group: "Editing", does: "Copy", keys: ["Mod+C"], run: onSelection(copy) },
  cut: { group: "Editing", does: "Cut", keys: ["Mod+X"], run: onSelection(cut) },
  paste: { group: "Editing", does: "Paste, in any plan or tab", keys: ["Mod+V"] },
  duplicate: { group: "Editing", does: "Duplicate", keys: ["Mod+D"], run: onSelection(duplicate) },
  repeat: { group: "Editing", does: "Repeat in a grid", keys: ["G"], run: onSelection(() => showDialog("repeat")) },
  lock: { group: "Editing", does: "Lock or unlock", keys: ["L"], run: toggleSelectionLock },
  remove: { group: "Editing", does: "Delete", keys: ["Delete", "Backspace"], run: onSelection(remove) },
} satisfies Record<string, Shortcut>;

/** For a button's tooltip or a menu. */
export const hintFor = (name: keyof typeof SHORTCUTS): string => printed(SHORTCUTS[name].keys[0]);
