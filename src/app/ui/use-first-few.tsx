import { type ReactNode, useState } from "react";
import { Button } from "./Button.tsx";

const AT_A_TIME = 100;

/** The start of a list of any length, and a button that shows more of it for as long as there is more. */
export function useFirstFew<T>(entries: T[], atFirst: number): [shown: T[], more: ReactNode] {
  const [count, setCount] = useState(atFirst);
  const more = count < entries.length && <Button onClick={() => setCount(count + AT_A_TIME)}>Show more</Button>;
  return [entries.slice(0, count), more];
}
