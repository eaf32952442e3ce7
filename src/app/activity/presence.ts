import { create } from "zustand";

/** What the agent is at, or was a moment ago. */
export interface Presence {
  /** The title of its tool. */
  doing: string;
  /** The items and guests that it is working on. None means the room as a whole. */
  ids: string[];
  busy: boolean;
}

export const usePresence = create<{ presence?: Presence }>(() => ({}));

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
