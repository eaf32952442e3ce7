import type { ChangeEvent, ComponentProps } from "react";

/** A file input's change handler. */
export const withChosenFile =
  (handle: (file: File) => void) =>
  ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
    if (file) handle(file);
  };

/** The handlers of an element on which a file can be dropped. Dropped text is left to the browser. */
export const withDroppedFile = (
  handle: (file: File) => void,
): Pick<ComponentProps<"div">, "onDragOver" | "onDrop"> => ({
  onDragOver: (event) => event.preventDefault(),
  onDrop(event): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    handle(file);
  },
});
