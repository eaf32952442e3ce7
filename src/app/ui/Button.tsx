import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import "./button.css";

interface ButtonProps extends ComponentProps<"button"> {
  /** A view has one `primary` button at most. `proposed` is for acting on a proposal. */
  variant?: "plain" | "primary" | "quiet" | "danger" | "proposed";
  icon?: LucideIcon;
}

export function Button({
  variant = "plain",
  icon: Icon,
  className = "",
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  /** The accessible name, which `Tips` shows too. */
  label: string;
  shortcut?: string;
}

/** A toggle passes `aria-pressed`, and is then drawn as chosen. */
export function IconButton({ label, shortcut, className = "", ...rest }: IconButtonProps): ReactElement {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      data-shortcut={shortcut}
      className={`button-icon ${className}`}
      {...rest}
    />
  );
}
