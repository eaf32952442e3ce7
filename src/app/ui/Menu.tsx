import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import "./menu.css";

/** `trigger` is a `Button` or an `IconButton`. The menu opens outside every landmark, so it brings its own. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <section aria-label="Menu">
          <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
            {children}
          </DropdownMenu.Content>
        </section>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  shortcut?: string;
  disabled?: boolean;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, shortcut, children, ...rest }: MenuItemProps): ReactElement {
  return (
    <DropdownMenu.Item className="menu-item" {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
      {shortcut && <kbd>{shortcut}</kbd>}
    </DropdownMenu.Item>
  );
}

export const MenuSeparator = (): ReactElement => <DropdownMenu.Separator className="menu-separator" />;
