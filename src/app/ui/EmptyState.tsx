import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import "./empty-state.css";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <p className="empty-state-title">{title}</p>
      <p className="soft">{children}</p>
      {action}
    </div>
  );
}
