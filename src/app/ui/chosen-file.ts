import type { ChangeEvent } from "react";

/** A file input's change handler. */
export const withChosenFile =
  (handle: (file: File) => void) =>
  ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
    if (file) handle(file);
  };
