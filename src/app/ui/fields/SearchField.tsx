import { Search } from "lucide-react";
import type { KeyboardEvent, ReactElement, Ref } from "react";
import "./fields.css";

interface SearchFieldProps {
  label: string;
  value: string;
  onChange(search: string): void;
  onEnter(): void;
  autoFocus?: boolean;
  ref?: Ref<HTMLInputElement>;
}

export function SearchField({ label, value, onChange, onEnter, ...rest }: SearchFieldProps): ReactElement {
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === "Escape" && value === "") event.currentTarget.blur();
    if (event.key !== "Enter") return;
    event.preventDefault();
    onEnter();
  };
  return (
    <div className="search-field">
      <Search aria-hidden />
      <input
        {...rest}
        type="search"
        className="input"
        autoComplete="off"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
