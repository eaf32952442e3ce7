import { type ReactElement, useEffect, useRef, useState } from "react";
import { TextAreaField } from "../../ui/Field.tsx";

/** Text of several lines, which is one undo step when it is left. */
export function NotesField({
  value = "",
  onCommit,
}: {
  value?: string;
  onCommit(notes: string | null): void;
}): ReactElement {
  const [draft, setDraft] = useState<string>();
  const unsaved = useRef<() => void>(undefined);
  const type = (text: string): void => {
    setDraft(text);
    unsaved.current = () => {
      unsaved.current = undefined;
      setDraft(undefined);
      onCommit(text.trim() || null);
    };
  };
  // On a tablet, tapping another guest can take this field away without a blur.
  useEffect(() => () => unsaved.current?.(), []);
  return (
    <div className="wide">
      <TextAreaField
        label="Private notes"
        maxLength={10_000}
        value={draft ?? value}
        onChange={(event) => type(event.target.value)}
        onBlur={() => unsaved.current?.()}
      />
    </div>
  );
}
