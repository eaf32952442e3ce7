import { type ComponentProps, type ComponentType, type ReactElement, useState } from "react";
import type { ListProps } from "./ListDialog.tsx";
import { SourceDialog } from "./SourceDialog.tsx";

type ImportListProps = Omit<ComponentProps<typeof SourceDialog>, "text" | "onSource"> & {
  /** The second step, for this kind of list. */
  dialog: ComponentType<ListProps>;
};

/** Asks for a list, then shows how it was read. Going back keeps what was pasted. */
export function ImportList({ dialog: Dialog, ...asking }: ImportListProps): ReactElement {
  const [source, setSource] = useState<File | string>();
  const [text, setText] = useState("");
  if (source) return <Dialog source={source} onBack={() => setSource(undefined)} onClose={asking.onClose} />;
  const take = (chosen: File | string): void => {
    if (typeof chosen === "string") setText(chosen);
    setSource(chosen);
  };
  return <SourceDialog {...asking} text={text} onSource={take} />;
}
