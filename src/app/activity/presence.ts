import { create } from "zustand";

/** What the agent is at, or was a moment ago. */
export interface Presence {
  /** The title of its tool. */
  doing: string;
  /** The items and guests that it is working on. None means the room as a whole. */
  ids: string[];
  busy: boolean;
  /** It is pointing at its `ids`, and `doing` is its caption. */
  pointing?: boolean;
}

export const usePresence = create<{ presence?: Presence; pointer?: Presence }>(() => ({}));

/** Most calls take too little time to be seen, so the marker stays for this many milliseconds. */
const LINGER = 4_000;
const MOST_IDS = 500;

/** The strings anywhere in a call's input. Those that are ids say where it is working. */
const stringsIn = (value: unknown, depth = 5): string[] =>
  typeof value === "string"
    ? [value]
    : depth > 0 && typeof value === "object" && value
      ? Object.values(value).flatMap((each) => stringsIn(each, depth - 1))
      : [];

/** Shows the marker for a call. Returns what ends it, which takes the ids of what the call turned out to concern. */
export function showPresence(doing: string, input: unknown): (ids?: string[]) => void {
  const started = { doing, ids: stringsIn(input).slice(0, MOST_IDS), busy: true };
  usePresence.setState({ presence: started });
  return (ids = started.ids) => {
    const { presence } = usePresence.getState();
    if (presence?.busy && presence !== started) return;
    const ended = { doing, ids, busy: false };
    usePresence.setState({ presence: ended });
    setTimeout(
      () => usePresence.getState().presence === ended && usePresence.setState({ presence: undefined }),
      LINGER,
    );
  };
}

/** Long enough to look up from a chat and find it. */
const POINTING = 15_000;

export function showPointing(caption: string, ids: string[]): void {
  const pointer = { doing: caption, ids: ids.slice(0, MOST_IDS), busy: false, pointing: true };
  usePresence.setState({ pointer });
  setTimeout(
    () => usePresence.getState().pointer === pointer && usePresence.setState({ pointer: undefined }),
    POINTING,
  );
}
