import { notify, warn } from "../store.ts";

export const copyText = (text: string, done: string): Promise<void> =>
  navigator.clipboard.writeText(text).then(
    () => notify(done),
    () => warn("The browser would not copy it. Select the text, and copy that."),
  );
