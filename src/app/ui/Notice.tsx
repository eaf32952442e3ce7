import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import "./notice.css";

interface NoticeProps {
  tone: "fail" | "review" | "pass" | "proposed" | "advice";
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}

/** A tinted box that says how something stands. */
export function Notice({ tone, icon: Icon, title, children }: NoticeProps): ReactElement {
  return (
    <div className="notice" data-tone={tone}>
      <Icon aria-hidden />
      <div>
        <p className="notice-title">{title}</p>
        {children}
      </div>
    </div>
  );
}
